import { type Compilable, type CompiledQuery, PostgresAdapter, type RawBuilder, sql } from 'kysely';
import type { Condition } from './conditions.ts';
import type { Dialect, Reader } from './database.ts';

/** Begins a statement whose plan PostgreSQL may keep. */
export const preparedMark = '/* prepared */ ';

type Values = Record<string, string | number | number[]>;

class Slot {
  constructor(readonly fill: (values: Values) => unknown) {}
}

/** What stands in a query for the values that it is later run with. */
interface Slots<V extends Values> {
  dialect: Dialect;
  value<Name extends keyof V & string>(name: Name): RawBuilder<V[Name]>;
  /** Whether a column holds one of a list of integers, in SQL that does not depend on how many they are. */
  among(column: string, name: keyof V & string): Condition;
}

function slotsFor<V extends Values>(dialect: Dialect): Slots<V> {
  return {
    dialect,
    value: (name) => sql`${new Slot((values) => values[name])}`,
    among: (column, name) =>
      dialect === 'postgres'
        ? sql`${sql.ref(column)} = any(${new Slot((values) => values[name])})`
        : sql`${sql.ref(column)} in (select value from json_each(${new Slot((values) => JSON.stringify(values[name]))}))`,
  };
}

/**
 * A query that is built and planned once, since that costs more than running it. Only for look-ups by a key, where
 * the best plan is the same whatever the values. No answer is kept.
 */
export function prepared<V extends Values>() {
  return <Row>(build: (db: Reader, slots: Slots<V>) => Compilable<Row>) => {
    const compiled: Partial<Record<Dialect, CompiledQuery<Row>>> = {};
    const compile = (db: Reader, dialect: Dialect): CompiledQuery<Row> => {
      const query = build(db, slotsFor(dialect)).compile();
      return { ...query, sql: preparedMark + query.sql };
    };
    return async (db: Reader, values: V): Promise<Row[]> => {
      const executor = db.getExecutor();
      const dialect = executor.adapter instanceof PostgresAdapter ? 'postgres' : 'sqlite';
      compiled[dialect] ??= compile(db, dialect);
      const query = compiled[dialect];
      const parameters = query.parameters.map((each) => (each instanceof Slot ? each.fill(values) : each));
      return (await executor.executeQuery<Row>({ ...query, parameters })).rows;
    };
  };
}
