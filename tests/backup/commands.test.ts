import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { openCli, openCompanyCli } from '../support/cli.ts';
import { emptyDatabase, onBothDatabases, postgresUrl, scratchFolder } from '../support/databases.ts';
import { backupOf, directly, fileWith, storyWorkspace } from './support.ts';

const storyBackup = async () => backupOf(await storyWorkspace());
const orderCount = async (planner, more = '') => Number((await planner(`orders list --count ${more}`)).stdout);

test('a backup is for its owner alone, and replaces nothing but an earlier backup', async () => {
  const { planner, location } = await openCompanyCli();
  const folder = scratchFolder();
  const file = join(folder, 'monday.backup');
  expect((await planner(['backup', file, '--dry-run'])).stdout).toContain('would be written');
  expect(readdirSync(folder)).toEqual([]);

  writeFileSync(file, '', { mode: 0o644 });
  expect((await planner(['backup', file])).code).toBe(0);
  expect((await planner(['backup', file, '--json'])).json).toMatchObject({ file, dialect: 'sqlite', orders: 0 });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder)).toEqual(['monday.backup']);

  const notes = fileWith('My notes');
  for (const taken of [notes, folder]) expect((await planner(['backup', taken])).stderr).toContain('is not a backup');
  expect(readFileSync(notes, 'utf8')).toBe('My notes');
  expect((await planner(['backup', join(folder, 'no', 'such')])).code).toBe(3);
  expect((await planner('backup -')).code).toBe(2);

  await directly(location, (query) => query("update meta set value = '999' where key = 'formatVersion'"));
  const before = readFileSync(file);
  expect((await planner(['backup', file, '--json'])).error.errorCode).toBe('newerFormat');
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a fresh home is left alone by a check, and has a current workspace after a restore', async () => {
  const [{ planner, home }, file] = [openCli(), await storyBackup()];
  expect((await planner(['restore', file, '--verify'])).stdout).toMatch(/2026-09-15 10:00 UTC \(3 orders.* is whole/);
  expect((await planner(['restore', file, '--dry-run'])).stdout).toContain('would be restored');
  expect((await planner(['restore', fileWith('Not one')])).code).toBe(3);
  expect(existsSync(home)).toBe(false);

  const { code, stderr } = await planner(['restore', file]);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/Warning: It holds \d+ unfinished/)]);
  expect(await orderCount(planner)).toBe(2);
  expect(statSync(join(home, 'local.sqlite')).mode & 0o777).toBe(0o600);
});

test.skipIf(!postgresUrl)('a team moves from SQLite to PostgreSQL, and keeps the old workspace', async () => {
  const [{ planner }, file] = [await openCompanyCli(), await storyBackup()];
  const env = { PLANNER_DATABASE_URL: await emptyDatabase('postgres') };
  expect((await planner(['restore', file, '--profile', 'local', '--yes'], { env })).code).toBe(3);
  expect((await planner(['restore', file, '--profile', 'team'], { env })).stderr).toContain('profiles use team');
  expect([await orderCount(planner), await orderCount(planner, '--profile team')]).toEqual([0, 2]);
});

onBothDatabases((dialect) => {
  test('data are replaced only with --yes, and not while another planner has them open', async () => {
    const [{ planner, database, api }, file] = [await openCompanyCli({ dialect }), await storyBackup()];
    const inUse = await planner(['restore', file, '--yes', '--json']);
    expect([inUse.code, inUse.error.errorCode]).toEqual([6, 'workspaceInUse']);
    expect(await api.seasons.create({ name: 'Still works' })).toMatchObject({ name: 'Still works' });
    await database.close();

    expect(await planner(['restore', file])).toMatchObject({ code: 2, stderr: expect.stringContaining('--yes') });
    expect((await planner(['restore', file, '--dry-run'])).code).toBe(0);
    expect(await orderCount(planner)).toBe(0);
    expect((await planner(['restore', file, '--yes', '--json'])).json).toMatchObject({ orders: 3 });
    expect(await orderCount(planner)).toBe(2);
  });
});

test("a damaged workspace can be restored over, but not another program's database", async () => {
  const [{ planner, database, location }, file] = [await openCompanyCli(), await storyBackup()];
  await database.close();
  writeFileSync(location, '');
  await directly(location, (query) => query('create table theirs (a)'));
  expect((await planner(['restore', file, '--yes'])).stderr).toContain('holds tables of something else');

  for (const ending of ['', '-wal']) writeFileSync(location + ending, 'rubbish'.repeat(1000));
  expect((await planner(['restore', file])).code).toBe(2);
  expect((await planner(['restore', file, '--yes'])).code).toBe(0);
  expect(readdirSync(dirname(location))).toEqual(['test.sqlite']);
  expect(await orderCount(planner)).toBe(2);
});
