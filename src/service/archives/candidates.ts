import type { Candidate } from '../../api/archive.ts';
import type { Scope } from '../../domain/access/scope.ts';
import { isArchivable, statusCodes } from '../../domain/orders/status.ts';
import { allOf, countOf, isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { inRegion, ordersIn, providersIn, type Query } from '../db/scoped.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';

const ofProvider = (db: Reader, scope: Scope, id: number): Query<'orders'> =>
  ordersIn(db, scope).where('providerId', '=', id);

export function finishedOrders(db: Reader, scope: Scope, providerId: number): Query<'orders'> {
  return ofProvider(db, scope, providerId).where(isAmong('status', statusCodes.filter(isArchivable)));
}

export function unfinishedCountOf(db: Reader, scope: Scope, providerId: number): Promise<number> {
  const unfinished = statusCodes.filter((code) => !isArchivable(code));
  return countOf(ofProvider(db, scope, providerId).where(isAmong('status', unfinished)));
}

export async function listCandidates(
  { regionCode }: InputOfRoute<'archives', 'candidates'>,
  { db, scope, caller }: ReadContext,
): Promise<Candidate[]> {
  const providers = providersIn(db, scope)
    .select(['id', 'name', 'plant', 'region'])
    .where(allOf(inRegion('region', regionCode, caller)));
  const candidates: Candidate[] = [];
  // A query a provider, so that other requests get their turn in between.
  for (const provider of await providers.orderBy('plant').execute()) {
    const groups = await finishedOrders(db, scope, provider.id)
      .select(({ fn }) => ['countryCode', 'soldToId', 'shipToId', fn.countAll<number>().as('count')])
      .groupBy(['countryCode', 'soldToId', 'shipToId'])
      .execute();
    if (groups.length === 0) continue;
    candidates.push({
      ...provider,
      countries: [...new Set(groups.map(({ countryCode }) => countryCode))].sort(),
      customersCount: new Set(groups.flatMap(({ soldToId, shipToId }) => [soldToId, shipToId])).size,
      ordersCount: groups.reduce((sum, { count }) => sum + count, 0),
      unfinishedCount: await unfinishedCountOf(db, scope, provider.id),
    });
  }
  return candidates;
}
