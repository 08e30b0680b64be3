import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { openBackup } from '../../src/service/backup/contents.ts';
import { formatVersion } from '../../src/service/db/format.ts';
import { refusal } from '../support/company.ts';
import { emptyDatabase, onBothDatabases } from '../support/databases.ts';
import { backupOf, directly, fileWith, storyWorkspace } from './support.ts';

/** It renames a column and derives data, so the rows must have been loaded before it ran. */
const nextMigration = `migrations.push(async () => ({ async migrate({ run, createTable }) {
  await run('alter table seasons rename column name to title');
  await createTable('purchases', { id: 'id', number: 'integer not null' });
  await run('insert into purchases (number) select number from orders order by id');
} }));`;

/** This planner with one migration more. */
async function laterRelease() {
  const addMigration = ({ path }) => ({ contents: readFileSync(path, 'utf8') + nextMigration, loader: 'ts' });
  const { outputFiles } = await build({
    stdin: {
      contents: ['contents', 'dump', 'restore'].map((name) => `export * from './${name}.ts';`).join(''),
      resolveDir: fileURLToPath(new URL('../../src/service/backup', import.meta.url)),
    },
    plugins: [{ name: 'later', setup: ({ onLoad }) => onLoad({ filter: /migrations.index\.ts$/ }, addMigration) }],
    bundle: true,
    packages: 'external',
    platform: 'node',
    supported: { 'dynamic-import': false },
    write: false,
  });
  const module = { exports: {} };
  compileFunction(outputFiles[0].text, ['module', 'require'])(module, createRequire(import.meta.url));
  return module.exports;
}
const later = await laterRelease();

onBothDatabases((dialect) => {
  test("a later release restores today's backup and migrates it, and today's refuses the later one's", async () => {
    const location = await emptyDatabase(dialect);
    const backup = await later.openBackup(await backupOf(await storyWorkspace()));
    await (await later.planRestore(backup, location)).carryOut().finally(backup.close);
    await directly(location, async (query) => {
      expect(await query('select title from seasons')).toEqual([{ title: 'CURRENT' }]);
      expect(await query('select number from purchases order by id')).toEqual([{ number: 100001 }, { number: 100002 }]);
    });

    const path = fileWith('');
    expect(await later.writeBackup(location, path, new Date())).toMatchObject({ databaseVersion: formatVersion + 1 });
    expect(await refusal(openBackup(path))).toMatchObject({ errorCode: 'newerBackup' });
  });
});

test("a later release backs up today's workspace without migrating it", async () => {
  const path = fileWith('');
  await later.writeBackup(await storyWorkspace(), path, new Date());
  const { manifest, close } = await openBackup(path);
  await close();
  expect(manifest.databaseVersion).toBe(formatVersion);
});
