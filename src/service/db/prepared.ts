import { type CompiledQuery, PostgresAdapter, type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Scope } from '../../domain/access/scope.ts';
import { remembered } from '../../domain/remembered.ts';
import type { Condition } from './conditions.ts';
import type { Dialect, Reader } from './database.ts';

// Building and planning a look-up by a key costs more than running it, and its best plan is the same whatever the key.
// So these keep the SQL and the plan. None keeps an answer.

/** Begins a statement whose plan PostgreSQL may keep. */
export const preparedMark = '/* prepared */ ';
/** Begins one that is also so quick that others may wait behind it. */
export const quickMark = `${preparedMark}/* quick */ `;

/** A query builder, or raw SQL, which needs the database for its dialect. */
interface Compilable<Row> {
  compile(db: Reader): CompiledQuery<Row>;
}

type Values = Record<string, string | number | number[]>;

class Slot {
  constructor(readonly fill: (values: Values) => unknown) {}
}

/** What stands in a query for the values that it is later run with. */
interface Slots<V extends Values> {
  value<Name extends keyof V & string>(name: Name): RawBuilder<V[Name]>;
  /** Whether a column holds one of a list of integers, in SQL that does not depend on how many they are. */
  among(column: string, name: keyof V & string): Condition;
}

const dialectOf = (db: Reader): Dialect =>
  db.getExecutor().adapter instanceof PostgresAdapter ? 'postgres' : 'sqlite';

/** PostgreSQL would plan anew for each short list that it can see, so a subquery hides the list from it. */
function slotsFor<V extends Values>(dialect: Dialect): Slots<V> {
  return {
    value: (name) => sql`${new Slot((values) => values[name])}`,
    among: (column, name) =>
      dialect === 'postgres'
        ? sql`${sql.ref(column)} = any(cast((select cast(${new Slot((values) => values[name])} as bigint[])) as bigint[]))`
        : sql`${sql.ref(column)} in (select value from json_each(${new Slot((values) => JSON.stringify(values[name]))}))`,
  };
}

const marked = <Row>(mark: string, query: CompiledQuery<Row>): CompiledQuery<Row> => ({
  ...query,
  sql: mark + query.sql,
});

/** Runs a query that has to be built each time, but has only a few forms. */
export async function lookUp<Row>(db: Reader, query: Compilable<Row>): Promise<Row[]> {
  return (await db.getExecutor().executeQuery<Row>(marked(preparedMark, query.compile(db)))).rows;
}

/** A look-up that is built only once. */
export function prepared<V extends Values>() {
  return <Row>(build: (db: Reader, slots: Slots<V>) => Compilable<Row>) => {
    const compiled: Partial<Record<Dialect, CompiledQuery<Row>>> = {};
    return async (db: Reader, values: V): Promise<Row[]> => {
      const dialect = dialectOf(db);
      compiled[dialect] ??= marked(quickMark, build(db, slotsFor(dialect)).compile(db));
      const query = compiled[dialect];
      const parameters = query.parameters.map((each) => (each instanceof Slot ? each.fill(values) : each));
      return (await db.getExecutor().executeQuery<Row>({ ...query, parameters })).rows;
    };
  };
}

/** A look-up within a caller's scope, which is built once for each scope. */
export function preparedWithin<V extends Values>() {
  return <Row>(build: (db: Reader, scope: Scope, slots: Slots<V>) => Compilable<Row>) => {
    const within = remembered(
      (scope: Scope) => prepared<V>()((db, slots) => build(db, scope, slots)),
      JSON.stringify,
      1000,
    );
    return (db: Reader, scope: Scope, values: V): Promise<Row[]> => within(scope)(db, values);
  };
}

type ById = SelectQueryBuilder<object, never, { id: number }>;

/** The rows of several tables by their ids, in one trip to PostgreSQL. They travel as JSON, so none may hold a file. */
export function preparedByIds<Table extends string>(
  queries: Record<Table, (db: Reader) => Compilable<{ id: number }>>,
) {
  type Ids = Record<Table, number[]>;
  type Found = Record<Table, { id: number }[]>;
  const tables = Object.keys(queries) as Table[];
  const queryOf = (table: Table, db: Reader, { among }: Slots<Ids>): ById =>
    (queries[table](db) as ById).where(among(`${table}.id`, table));

  const each = tables.map((table) => [table, prepared<Ids>()((db, slots) => queryOf(table, db, slots))] as const);
  const together = prepared<Ids>()((db, slots) => {
    const lists = tables.map(
      (table) =>
        sql`(select coalesce(json_agg(found), '[]') from ${queryOf(table, db, slots)} as found) as ${sql.ref(table)}`,
    );
    return sql<Found>`select ${sql.join(lists)}`;
  });

  return async (db: Reader, ids: Ids): Promise<Found> => {
    if (dialectOf(db) === 'postgres') return (await together(db, ids))[0] as Found;
    const found = {} as Found;
    for (const [table, read] of each) found[table] = ids[table].length > 0 ? await read(db, ids) : [];
    return found;
  };
}
