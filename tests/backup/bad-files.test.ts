import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openBackup } from '../../src/service/backup/contents.ts';
import { createWorkspace } from '../../src/service/workspace/create.ts';
import { openCompany, refusal } from '../support/company.ts';
import { onBothDatabases, postgresUrl, scratchFolder } from '../support/databases.ts';
import { holds } from '../support/properties.ts';
import { backupOf, directly, everyRowOf, fileWith, forged, restore, storyWorkspace } from './support.ts';

const storyBackup = async () => backupOf(await storyWorkspace());

test('a backup with any byte changed, or cut anywhere, is refused before it is read', async () => {
  const whole = readFileSync(await storyBackup());
  const path = fileWith(whole);
  await (await openBackup(path)).close();
  const causeOf = async (bytes) => {
    writeFileSync(path, bytes);
    return (await refusal(openBackup(path))).errorCode;
  };
  const last = whole.length - 1;
  const place = fc.oneof(fc.nat(40), fc.integer({ min: last - 110, max: last }), fc.nat(last));
  await holds(
    fc.asyncProperty(place, fc.integer({ min: 1, max: 255 }), async (at, bits) => {
      const isInClosingWords = at > last - 96 && at <= last - 65;
      expect(await causeOf(whole.with(at, whole[at] ^ bits))).toBe(
        isInClosingWords ? 'truncatedBackup' : 'damagedBackup',
      );
      expect(await causeOf(whole.subarray(0, at))).toBe('truncatedBackup');
    }),
    { numRuns: 150 },
  );
});

test('a file that is something else, or newer, is refused by name', async () => {
  const [workspace, path] = [await storyWorkspace(), await storyBackup()];
  const asText = readFileSync(path, 'latin1');
  const newerDatabase = (text) => text.replace(/"databaseVersion":\d+/, '"databaseVersion":999');
  for (const [file, said] of [
    [workspace, /is not a planner backup.*profiles add NAME --file/],
    [fileWith(gzipSync(readFileSync(path))), /is not a planner backup.*unpack it/],
    [fileWith('number,name\n'), /is not a planner backup/],
    [fileWith(''), /is empty/],
    [fileWith(Buffer.from(asText.replaceAll('\n', '\r\n'), 'latin1')), /damaged.*binary mode/],
    [scratchFolder(), /is not a file/],
    [`${path}.missing`, /no such file/],
    [forged(path, () => 'Whatever comes next', 2), /newer planner: it has backup format 2.*Upgrade/],
    [forged(path, newerDatabase), /newer planner: it has database format 999.*Upgrade/],
    [forged(path, () => '{}\n'), /is damaged: its contents/],
  ]) {
    const { code, message, hint } = await refusal(openBackup(file));
    expect([code, `${message} ${hint}`]).toEqual(['invalid', expect.stringMatching(said)]);
    expect(message).toContain(file);
  }
});

onBothDatabases((dialect) => {
  test('a restore that fails after it has loaded rows leaves the old data', async () => {
    const { location, database } = await openCompany({ dialect });
    await database.close();
    const [before, path] = [await everyRowOf(location), await storyBackup()];
    const withoutLastRow = (text) => text.replace(/\n[^\n]+\n$/, '\n');
    const danglingReference = (text) => text.replace(/(\{"table":"userProviders"\}\n)\[\d+/, '$1[999');
    expect((await refusal(restore(forged(path, withoutLastRow), location))).errorCode).toBe('damagedBackup');
    expect((await refusal(restore(forged(path, danglingReference), location))).message).toMatch(
      /refuses.*foreign key/i,
    );
    expect(await everyRowOf(location)).toEqual(before);
  });
});

test.skipIf(!postgresUrl)(
  "on PostgreSQL, someone else's view or table is dropped by no restore and no reset",
  async () => {
    const { location, database } = await openCompany({ dialect: 'postgres' });
    await database.close();
    const path = await storyBackup();
    const reset = () => createWorkspace(location, { kind: 'demo', reset: true, async fill() {} });
    await directly(location, (query) => query("update meta set value = 'demo' where key = 'kind'"));
    await directly(location, (query) => query('create view report as select name from crops'));
    expect((await refusal(restore(path, location))).message).toContain('view report depends on table crops');
    expect((await refusal(reset())).message).toContain('view report depends on table crops');
    await directly(location, (query) => query('drop view report; create table notes (a text)'));
    expect((await refusal(restore(path, location))).message).toContain("not planner's (notes)");
    expect((await refusal(reset())).message).toContain("not planner's (notes), which a reset would drop");
  },
);
