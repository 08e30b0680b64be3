import {
  type Expression,
  expressionBuilder,
  type RawBuilder,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
} from 'kysely';
import { fold } from '../../domain/text.ts';
import type { Reader } from './database.ts';

export type Condition = Expression<SqlBool>;

/** What a filter gives when it was not asked for. */
export type MaybeCondition = Condition | false | null | undefined | '' | 0;

export function equals(column: string, value: string | number | null | undefined): MaybeCondition {
  return value !== null && value !== undefined && sql<SqlBool>`${sql.ref(column)} = ${value}`;
}

/** An empty list matches nothing. `sql.join` would build a node for each value, which is slow for hundreds. */
export function isAmong(column: string, values: readonly (string | number)[]): Condition {
  return values.length > 0 ? expressionBuilder()(sql.ref(column), 'in', values) : sql`1 = 0`;
}

/** As a filter, an empty list asks for nothing in particular. */
export function oneOf(column: string, values: readonly (string | number)[] | null | undefined): MaybeCondition {
  return values?.length ? isAmong(column, values) : undefined;
}

export function hasFlag(column: string, value: boolean | null | undefined): MaybeCondition {
  return typeof value === 'boolean' && equals(column, Number(value));
}

/** Whether a column of folded text holds `text`, taken literally. */
export function contains(keyColumn: string, text: string): Condition {
  return holds(sql.ref(keyColumn), fold(text));
}

/** The same for text that is compared as it is. */
export function holds(key: Expression<unknown>, text: string): Condition {
  return sql`${key} like ${`%${text.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}

function joined(conditions: MaybeCondition[], operator: 'and' | 'or'): Condition {
  const given = conditions.filter((condition) => !!condition);
  if (given.length === 0) return operator === 'and' ? sql`1 = 1` : sql`1 = 0`;
  return sql`(${sql.join(given, sql.raw(` ${operator} `))})`;
}

export const allOf = (...conditions: MaybeCondition[]): Condition => joined(conditions, 'and');
export const someOf = (...conditions: MaybeCondition[]): Condition => joined(conditions, 'or');

export async function countOf<DB, TB extends keyof DB>(query: SelectQueryBuilder<DB, TB, object>): Promise<number> {
  const row = await query
    .select(sql<number>`count(*)`.as('count'))
    .$castTo<{ count: number }>()
    .executeTakeFirstOrThrow();
  return row.count;
}

/** A query of how many rows another has. With `most`, counting stops there. */
export function counting(query: Expression<unknown>, most?: number): RawBuilder<{ count: number }> {
  const rows = most === undefined ? query : sql`(select 1 from ${query} as every limit ${sql.lit(most)})`;
  return sql`select count(*) as count from ${rows} as found`;
}

export async function countRows(db: Reader, query: Expression<unknown>, most?: number): Promise<number> {
  return (await counting(query, most).execute(db)).rows[0]?.count ?? 0;
}
