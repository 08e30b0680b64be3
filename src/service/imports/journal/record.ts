import { sql } from 'kysely';
import type { Dialect, Writer } from '../../db/database.ts';
import { type Layout, lastIdOf, readLayout } from '../../db/layout.ts';

/**
 * Enters in the journal whatever `work` does to records and their parts, through whichever function it writes.
 * A failure must roll the transaction back, which also ends the recording.
 */
export async function journalled<Result>(
  tx: Writer,
  dialect: Dialect,
  importId: number,
  work: () => Promise<Result>,
): Promise<Result> {
  const stop = await (dialect === 'sqlite' ? recordOnSqlite : recordOnPostgres)(tx, importId);
  const result = await work();
  await stop();
  return result;
}

type Stop = () => Promise<unknown>;

/** The migration made its triggers. */
async function recordOnPostgres(tx: Writer, importId: number): Promise<Stop> {
  const set = (value: string) => sql`select set_config('planner.import', ${value}, true)`.execute(tx);
  await set(String(importId));
  return () => set('');
}

/** Temporary triggers belong to this connection, and cost other writes nothing. */
async function recordOnSqlite(tx: Writer, importId: number): Promise<Stop> {
  const triggers = await sqliteTriggers(tx, await readLayout(tx, 'sqlite'), importId);
  for (const [index, trigger] of triggers.entries()) {
    await sql.raw(`create temp trigger journal${index} ${trigger}`).execute(tx);
  }
  return async () => {
    for (const index of triggers.keys()) await sql.raw(`drop trigger temp.journal${index}`).execute(tx);
    // With one writer, a range of new ids runs up to the next range of its table, or to the last id given.
    await sql`update "importJournal" as own set "lastId" = coalesce(
        (select min("recordId") - 1 from "importJournal"
          where "tableName" = own."tableName" and action = 'create' and "recordId" > own."recordId"),
        (select seq from sqlite_sequence where name = own."tableName"))
      where "importId" = ${importId} and action = 'create'`.execute(tx);
  };
}

async function sqliteTriggers(tx: Writer, { columns, records, parts }: Layout, importId: number): Promise<string[]> {
  const enter = (table: string, action: string, id: string, content = 'null', versions = 'null, null'): string =>
    `insert into "importJournal" ("importId", "tableName", action, "recordId", content, "fromVersion", "toVersion")
      values (${importId}, '${table}', '${action}', ${id}, ${content}, ${versions});`;
  // An order's `roomKey` follows its room by itself, and a renamed room is no change to its orders.
  const eachColumn = (table: string, text: (column: string) => string): string[] =>
    (columns.get(table) ?? []).filter((column) => column !== 'roomKey').map(text);
  const whole = (table: string, row: string): string =>
    `json_object(${eachColumn(table, (column) => `'${column}', ${row}."${column}"`).join(', ')})`;

  const triggers = records.flatMap((table) => {
    const differs = (column: string): string => `old."${column}" is not new."${column}"`;
    const changed = eachColumn(table, (column) => `select '${column}' k, old."${column}" v where ${differs(column)}`);
    const oldValues = `(select json_group_object(k, v) from (${changed.join(' union all ')}))`;
    const continuesRange = `(select "importId" = ${importId} and "tableName" = '${table}' and action = 'create'
      from "importJournal" order by id desc limit 1)`;
    return [
      `after insert on "${table}" when ${continuesRange} is not 1 begin ${enter(table, 'create', 'new.id')} end`,
      `after update on "${table}" when ${eachColumn(table, differs).join(' or ')}
        begin ${enter(table, 'update', 'old.id', oldValues, 'old.version, new.version')} end`,
      `after delete on "${table}" begin ${enter(table, 'delete', 'old.id', whole(table, 'old'))} end`,
    ];
  });
  for (const { table, column, target } of parts) {
    // The parts of a new record go with it, so they need no entries.
    const lastOld = await lastIdOf(tx, target);
    const link = enter(table, 'link', `new."${column}"`, whole(table, 'new'));
    const unlink = enter(table, 'unlink', `old."${column}"`, whole(table, 'old'));
    triggers.push(
      `after insert on "${table}" when new."${column}" <= ${lastOld} begin ${link} end`,
      `after update on "${table}" when old."${column}" <= ${lastOld} begin ${unlink} ${link} end`,
      `after delete on "${table}" when old."${column}" <= ${lastOld} begin ${unlink} end`,
    );
  }
  return triggers;
}
