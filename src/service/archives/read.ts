import { type SqlBool, sql } from 'kysely';
import type { Scope } from '../../domain/access/scope.ts';
import { archivedError } from '../../domain/archives/archive.ts';
import { PlannerError } from '../../domain/errors.ts';
import { type Condition, isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { archivedOrdersIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import { isNamed } from '../records/matching.ts';
import { type Finder, required, theOne } from '../references.ts';

interface Reading {
  db: Reader;
  scope: Scope;
}

/** An archive exists for whoever reaches one of its orders. */
export function archivesIn({ db, scope }: Reading, holding: Condition = sql<SqlBool>`1 = 1`) {
  const own = archivedOrdersIn(db, scope).select('orders.id').where(sql<SqlBool>`"archiveId" = archives.id`);
  return db
    .selectFrom('archives')
    .selectAll()
    .where(sql<SqlBool>`exists ${own.where(holding)}`);
}

/** By name, ignoring case and accents. */
export function archiveFinder(context: Reading): Finder<Row<'archives'>> {
  return async (reference) => {
    const found = await archivesIn(context).where(isNamed(reference)).execute();
    return theOne(reference, found, { noun: 'archive', mend: '"planner archives list --region all" shows them.' });
  };
}

export async function archiveById(context: Reading, id: number): Promise<Row<'archives'>> {
  return required(await archiveFinder(context)({ id }));
}

export type OrderKey = Record<'archiveId' | 'orderId', number>;

export function notInArchive({ archiveId, orderId }: OrderKey): PlannerError {
  return new PlannerError('not_found', `Archive ${archiveId} holds no order with the id ${orderId}.`, {
    hint: 'It may have been restored. "planner search" finds it either way.',
  });
}

export async function archivedRow(key: OrderKey, { db, scope }: Reading): Promise<Row<'archivedOrders'>> {
  const orders = archivedOrdersIn(db, scope).selectAll().where('archiveId', '=', key.archiveId);
  const row = await orders.where('id', '=', key.orderId).executeTakeFirst();
  if (row) return row;
  throw notInArchive(key);
}

interface Located {
  id: number;
  number: number;
  archive: { id: number; name: string };
}

/** Where an order went that was not among the live ones. */
export async function locateArchived({ db, scope }: Reading, condition: Condition): Promise<Located | undefined> {
  const found = await archivedOrdersIn(db, scope)
    .innerJoin('archives', 'archives.id', 'orders.archiveId')
    .select(['orders.id', 'orders.number', 'orders.archiveId', 'archives.name'])
    .where(condition)
    .executeTakeFirst();
  return found && { id: found.id, number: found.number, archive: { id: found.archiveId, name: found.name } };
}

export async function missingOrder(context: Reading, id: number): Promise<PlannerError> {
  const found = await locateArchived(context, isAmong('orders.id', [id]));
  if (found) return archivedError(found.number, found.archive.name);
  return new PlannerError('not_found', `There is no order with the id ${id}.`);
}
