import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'rolldown';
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
  const fileOf = (name) => fileURLToPath(new URL(`../../src/service/backup/${name}.ts`, import.meta.url));
  const entry = ['contents', 'dump', 'restore'].map((name) => `export * from ${JSON.stringify(fileOf(name))};`);
  const { output } = await build({
    input: 'later',
    plugins: {
      name: 'later',
      resolveId: (id) => (id === 'later' ? id : null),
      load: (id) => (id === 'later' ? entry.join('') : null),
      transform: (source, id) => (/migrations.index\.ts$/.test(id) ? source + nextMigration : null),
    },
    external: /^(?!later$)[a-z][\w-]+(:|\/|$)/,
    platform: 'node',
    output: { format: 'cjs', codeSplitting: false, dynamicImportInCjs: false },
    write: false,
  });
  const exported = {};
  compileFunction(output[0].code, ['exports', 'require'])(exported, createRequire(import.meta.url));
  return exported;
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
