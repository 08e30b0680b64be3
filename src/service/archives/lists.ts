import { sql } from 'kysely';
import type { Archive, ArchivedCustomer } from '../../api/archive.ts';
import { isoInUtc } from '../../domain/days.ts';
import { customerTypes } from '../../domain/master-data/customers.ts';
import { addressOf } from '../address.ts';
import { customerFinder } from '../customers/read.ts';
import { allOf, type Condition, countOf, equals, type MaybeCondition, oneOf, someOf } from '../db/conditions.ts';
import { archivedOrdersIn, customersIn, inRegion, ordersIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import type { Referent } from '../orders/referents.ts';
import { required } from '../references.ts';
import { archiveById, archivesIn } from './read.ts';

// The list of archives, and the choices of each filter given the one before it.

type Column = 'providerId' | 'soldToId' | 'shipToId';

/** The copies of the records that these columns name, in those of an archive's orders that the caller reaches. */
function keptFor(
  { db, scope }: ReadContext,
  archiveId: number,
  kind: string,
  columns: Column[],
  where?: MaybeCondition,
) {
  const orders = archivedOrdersIn(db, scope).where('archiveId', '=', archiveId).where(allOf(where));
  return db
    .selectFrom('archivedRecords')
    .where('archiveId', '=', archiveId)
    .where('kind', '=', kind)
    .where(someOf(...columns.map((column): Condition => sql`"recordId" in ${orders.select(column)}`)));
}

export function keptContacts(context: ReadContext, archiveId: number): ReturnType<typeof keptFor> {
  return keptFor(context, archiveId, 'contacts', ['soldToId', 'shipToId']);
}

export async function providersOf(archiveId: number, context: ReadContext): Promise<Archive['providers']> {
  const rows = await keptFor(context, archiveId, 'providers', ['providerId']).select('content').execute();
  const providers = rows.map(({ content }) => fromJson<Referent<'providers'>>(content));
  return providers.map(({ id, name, plant }) => ({ id, name, plant })).sort((a, b) => (a.plant < b.plant ? -1 : 1));
}

/** Newest first. */
export async function listArchives(
  { region }: InputOfRoute<'archives', 'list'>,
  context: ReadContext,
): Promise<Archive[]> {
  const { db, scope, caller } = context;
  const found = archivesIn(context, allOf(inRegion('orders.region', region, caller)));
  const archives: Archive[] = [];
  for (const { id, name, before, at, username } of await found.orderBy('id', 'desc').execute()) {
    archives.push({
      ...{ id, name, before, at: isoInUtc(at), user: username },
      providers: await providersOf(id, context),
      ordersCount: await countOf(archivedOrdersIn(db, scope).where('archiveId', '=', id)),
      hasContactsExport: !!(await keptContacts(context, id).select('id').limit(1).executeTakeFirst()),
    });
  }
  return archives;
}

function presentCustomer(row: Row<'customers'>): ArchivedCustomer {
  const { id, name, number, type, phone, enabled } = row;
  return { id, name, number, type, phone, address: addressOf(row), enabled: enabled === 1 };
}

async function customersOf(archiveId: number, column: Column, where: MaybeCondition, context: ReadContext) {
  await archiveById(context, archiveId);
  const kept = keptFor(context, archiveId, 'customers', [column], where).select('content');
  return (await kept.orderBy('nameKey').orderBy('recordId').execute()).map(({ content }) =>
    presentCustomer(fromJson(content)),
  );
}

export function soldTosOf(
  { archiveId, ids }: InputOfRoute<'archives', 'soldTos'>,
  context: ReadContext,
): Promise<ArchivedCustomer[]> {
  return customersOf(archiveId, 'soldToId', oneOf('providerId', ids), context);
}

export function shipTosOf(
  { archiveId, soldToId }: InputOfRoute<'archives', 'shipTos'>,
  context: ReadContext,
): Promise<ArchivedCustomer[]> {
  return customersOf(archiveId, 'shipToId', equals('soldToId', soldToId), context);
}

/** Only orders tie a ship-to to a sold-to. Without a sold-to, every ship-to within reach. */
export async function currentShipTos(
  { soldToId }: InputOfRoute<'archives', 'currentShipTos'>,
  { db, scope }: ReadContext,
): Promise<ArchivedCustomer[]> {
  const takesDeliveries: Condition = sql`type <> ${customerTypes.soldTo}`;
  let matching = takesDeliveries;
  if (soldToId !== undefined) {
    const { id } = required(await customerFinder(db, scope)({ id: soldToId }));
    matching = someOf(
      allOf(equals('id', id), takesDeliveries),
      sql`id in ${ordersIn(db, scope).select('shipToId').where('soldToId', '=', id)}`,
      sql`id in ${archivedOrdersIn(db, scope).select('shipToId').where('soldToId', '=', id)}`,
    );
  }
  const found = customersIn(db, scope).selectAll().where(matching);
  return (await found.orderBy('nameKey').orderBy('id').execute()).map(presentCustomer);
}
