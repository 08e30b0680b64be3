import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { wholeCompany } from '../../domain/access/scope.ts';
import { fold } from '../../domain/text.ts';
import { allOf, type Condition, contains, holds, isAmong, type MaybeCondition, someOf } from '../db/conditions.ts';
import { customersIn } from '../db/scoped.ts';
import { isShort, TextIndex } from '../db/text-index.ts';
import type { ReadContext } from '../handlers.ts';
import { idsOf } from '../references.ts';
import { limits } from './finding/limits.ts';

export interface CommonName {
  /** Looks up the name of an order's own customers. */
  condition: Condition;
  /** The other way round: a query of the ids of all that have the name. */
  bearers: RawBuilder<unknown>;
  /** The columns that lead from those to their orders, each with what keeps an order from coming twice. */
  links: { column: 'soldToId' | 'shipToId'; once?: MaybeCondition }[];
}

export const isCommon = (name: Condition | CommonName): name is CommonName => 'bearers' in name;

export function ofCustomers(ids: number[]): Condition {
  return someOf(isAmong('orders.soldToId', ids), isAmong('orders.shipToId', ids));
}

/** As one value rather than `exists`, for which PostgreSQL may read the whole table beforehand. */
const nameOf = (column: string): RawBuilder<string> =>
  sql`(select "nameKey" from customers as named where named.id = ${sql.ref(`orders.${column}`)})`;

export async function ofCustomersNamed(text: string, context: ReadContext): Promise<Condition | CommonName> {
  const [index, key] = [new TextIndex(context, limits.listedNames), fold(text)];
  const hasName = contains('nameKey', text);
  const few = await index.rare('customers', [key]);
  if (few) {
    const named = customersIn(context.db, wholeCompany).select('id').where(hasName);
    return ofCustomers(idsOf(await named.where(isAmong('id', few)).execute()));
  }
  const soldTo = holds(nameOf('soldToId'), key);
  const isOther = sql<SqlBool>`orders."shipToId" <> orders."soldToId"`;
  return {
    condition: someOf(soldTo, allOf(isOther, holds(nameOf('shipToId'), key))),
    bearers: sql`select customers.id from ${isShort(key) ? sql`customers` : index.narrowed('customers', [key])}
      where ${hasName}`,
    links: [{ column: 'soldToId' }, { column: 'shipToId', once: allOf(isOther, sql<SqlBool>`not ${soldTo}`) }],
  };
}
