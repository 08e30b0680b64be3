import type Sqlite from 'better-sqlite3';
import type { SqliteStatement } from 'kysely';

/** The driver gives a row as an array in half the time that it takes to make an object, so the objects are made here. */
export function withQuickRows(statement: Sqlite.Statement): SqliteStatement {
  if (!statement.reader) return statement;
  let maker: RowMaker | undefined;
  return {
    reader: true,
    run: (parameters) => statement.run(parameters),
    iterate: (parameters) => statement.raw(false).iterate(parameters),
    all(parameters) {
      const rows = statement.raw().all(parameters) as unknown[][];
      // A `select *` has more columns after a migration.
      if (rows[0] && rows[0].length !== maker?.width) maker = rowMaker(statement.columns());
      return maker ? rows.map(maker.rowOf) : rows;
    },
  };
}

interface RowMaker {
  width: number;
  rowOf(values: unknown[]): unknown;
}

/** Compiled, since only an object literal stays quick when rows of many shapes pass through one place. */
function rowMaker(columns: { name: string }[]): RowMaker {
  const entries = columns.map(({ name }, index) => `${JSON.stringify(name)}: values[${index}]`);
  const rowOf = new Function('values', `return { ${entries.join(', ')} }`) as RowMaker['rowOf'];
  return { width: columns.length, rowOf };
}
