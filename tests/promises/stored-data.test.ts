import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { migrationSql } from '../../scripts/fixtures/migration-sql.js';
import { appVersion } from '../../src/build-info.ts';
import { openBackup } from '../../src/service/backup/contents.ts';
import { restore, working } from '../backup/support.ts';
import { openCli } from '../support/cli.ts';
import { bytesOf } from '../support/company.ts';
import { emptyDatabase, onBothDatabases } from '../support/databases.ts';
import { releases } from './releases.ts';

/** What scripts/fixtures/story.js left in every release's workspace. */
function expectKnownContents(location, { read }) {
  return working(location, async (api, apiFor) => {
    expect(await api.orders.get({ id: 1 })).toMatchObject({
      number: 100001,
      status: 2,
      soldTo: { number: '100101', name: 'Obsthof Müller' },
      room: { name: 'CA 1' },
      applicationScheduledDate: expect.stringMatching(/^2026-09-14T08:00.*\+02:00$/),
      orderNote: 'Gate 2 "north" \\ 山田\n🍎\u2028end',
      materialOrdersRecommended: expect.arrayContaining([expect.objectContaining({ basis: 'sample' })]),
    });
    expect((await api.orders.history({ id: 1 })).map(({ action }) => action)).toEqual([
      'create',
      'release',
      'attach',
      'sync',
    ]);
    const photo = await bytesOf(await api.orderFiles.download({ id: 1, attachmentId: 1 }));
    expect([...photo]).toEqual([...Array(256).keys()]);
    expect(await api.archives.order({ archiveId: 1, orderId: 3 })).toMatchObject({ number: 100003, status: 6 });
    expect((await api.search.find({ text: 'lucja zak' })).hits[0]).toMatchObject({ number: '100101' });
    expect((await api.jobs.list()).flatMap(({ schedule }) => schedule?.cron ?? [])).toEqual(['0 3 * * *']);
    expect(await api.imports.undo({ id: 4 })).toMatchObject({ removed: 1, restored: 1 });

    const { token } = JSON.parse(read('credentials.json')).profiles.team;
    const ana = apiFor({ kind: 'token', token });
    expect(await ana.auth.myAccount()).toMatchObject({ username: 'ana@example.com', role: 'plannerApplicator' });
    expect(await ana.auth.signIn({ username: 'ana@example.com', password: 'Apple-2026' })).toHaveProperty('token');
  });
}

test('this version has its fixtures ("node scripts/fixtures.js" writes them)', () => {
  expect(releases.map(({ version }) => version)).toContain(appVersion);
});

describe.each(releases)('what $version stored', (release) => {
  test('its home opens: the config, the credentials and the workspace', async () => {
    const { planner, home } = openCli();
    mkdirSync(home);
    for (const name of ['config.json', 'credentials.json', 'local.sqlite.gz'])
      writeFileSync(join(home, name.replace('.gz', '')), release.read(name));
    expect((await planner('profiles list --json')).json).toMatchObject([
      { name: 'local', kind: 'embedded', current: true },
      { name: 'team', url: 'https://planner.example.com', readOnly: true, signedIn: true },
    ]);
    expect((await planner('orders list --numbers --sort number')).stdout).toBe('100001\n100002\n');
    await expectKnownContents(join(home, 'local.sqlite'), release);
  });

  onBothDatabases((dialect) => {
    test('its backup restores', async () => {
      const location = await emptyDatabase(dialect);
      expect(await restore(release.pathOf('local.backup'), location)).toMatchObject({ leftOut: [] });
      await expectKnownContents(location, release);
    });
  });

  test.each(['sqlite', 'postgres'])('its migrations for %s have not been edited', async (dialect) => {
    const { manifest, close } = await openBackup(release.pathOf('local.backup'));
    await close();
    const mend = 'Add a new migration, or before this version is released run "node scripts/fixtures.js"';
    const released = release.read(`migrations.${dialect}.sql`).toString();
    expect(await migrationSql(dialect, manifest.databaseVersion), mend).toBe(released);
  });
});
