import type Sqlite from 'better-sqlite3';
import type { SqliteStatement } from 'kysely';

/** The driver gives a row as an array in half the time that it takes to make an object, so the objects are made here. */
export function withQuickRows(statement: Sqlite.Statement): SqliteStatement {
  if (!statement.reader) return statement;
  let blank: Record<string, unknown> = {};
  let names: string[] = [];
  return {
    reader: true,
    run: (parameters) => statement.run(parameters),
    iterate: (parameters) => statement.raw(false).iterate(parameters),
    all(parameters) {
      const rows = statement.raw().all(parameters) as unknown[][];
      // A `select *` has more columns after a migration.
      if (rows[0] && rows[0].length !== names.length) {
        names = statement.columns().map(({ name }) => name);
        blank = Object.fromEntries(names.map((name) => [name, null]));
      }
      return rows.map((values) => {
        const row = { ...blank };
        for (let index = 0; index < names.length; index++) row[names[index] as string] = values[index];
        return row;
      });
    },
  };
}
