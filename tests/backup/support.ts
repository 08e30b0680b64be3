import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { liveStory, storyTime } from '../../scripts/fixtures/story.js';
import { createApi } from '../../src/api/client.ts';
import { isPostgresUrl } from '../../src/domain/database-location.ts';
import { openBackup } from '../../src/service/backup/contents.ts';
import { writeBackup } from '../../src/service/backup/dump.ts';
import { planRestore } from '../../src/service/backup/restore.ts';
import { inProcessTransport } from '../../src/service/in-process.ts';
import { createService } from '../../src/service/service.ts';
import { openWorkspace } from '../../src/service/workspace/open.ts';
import { scratchFolder } from '../support/databases.ts';
import { copyOf } from '../support/templates.ts';

/** A SQLite workspace that has used every table. */
export const storyWorkspace = () => copyOf('sqlite', 'story', (location) => liveStory(location, scratchFolder()));

export async function backupOf(location, options = {}) {
  const path = join(scratchFolder(), 'test.backup');
  await writeBackup(location, path, storyTime, options);
  return path;
}

export async function restore(path, location) {
  const backup = await openBackup(path);
  return (await planRestore(backup, location)).carryOut().finally(backup.close);
}

/** Calls `use` with a client of the workspace on the day of the story, and a way to get one for other credentials. */
export async function working(location, use) {
  const database = await openWorkspace(location);
  const service = createService(database, { clock: () => storyTime });
  const apiFor = (credentials) => createApi(inProcessTransport(service, credentials));
  return use(apiFor({ kind: 'owner' }), apiFor).finally(database.close);
}

/** Calls `use` with a function that runs SQL through the driver alone, with none of planner's code. */
export async function directly(location, use) {
  if (!isPostgresUrl(location)) {
    const db = new Sqlite(location);
    const query = async (text) => (/^(select|pragma)/.test(text) ? db.prepare(text).all() : db.exec(text));
    return use(query).finally(() => db.close());
  }
  const client = new pg.Client(location);
  client.setTypeParser(pg.types.builtins.INT8, Number);
  await client.connect();
  return use(async (text) => (await client.query(text)).rows).finally(() => client.end());
}

/** Every row of every table, as sorted texts that tell a number from its digits. */
export function everyRowOf(location) {
  const listing = isPostgresUrl(location)
    ? 'select table_name as name from information_schema.tables where table_schema = current_schema()'
    : "select name from pragma_table_list where type = 'table' and name not like 'sqlite%'";
  return directly(location, async (query) => {
    const tables = {};
    for (const { name } of await query(listing))
      tables[name] = (await query(`select * from "${name}"`)).map((row) => JSON.stringify(row)).sort();
    // A restore is a write, and so renews it.
    if (tables.meta) tables.meta = tables.meta.filter((row) => !row.includes('"stamp"'));
    return tables;
  });
}

/** The lines of a backup, unpacked as docs/formats.md says. */
export function textOf(path) {
  const bytes = readFileSync(path);
  return gunzipSync(bytes.subarray(bytes.indexOf('\n') + 1, -96)).toString();
}

/** A copy of a backup whose lines `change` has edited, with a checksum that matches. */
export function forged(path, change, format = 1) {
  const text = change(textOf(path));
  const body = Buffer.concat([Buffer.from(`planner backup, format ${format}\n`), gzipSync(text)]);
  const digest = createHash('sha256').update(body).digest('hex');
  return fileWith(Buffer.concat([body, Buffer.from(`\nend of planner backup, sha256 ${digest}\n`)]));
}

export function fileWith(content) {
  const path = join(scratchFolder(), 'other.backup');
  writeFileSync(path, content);
  return path;
}
