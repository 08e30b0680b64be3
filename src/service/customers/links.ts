import { changedLinks, type Link } from '../../domain/master-data/customer-providers.ts';
import type { CustomerType } from '../../domain/master-data/customers.ts';
import { isAmong } from '../db/conditions.ts';
import type { Writer } from '../db/database.ts';
import { providersIn } from '../db/scoped.ts';
import { providerFinder } from '../providers/read.ts';
import type { EditContext } from '../records/kind.ts';
import { idsOf } from '../references.ts';
import type { CustomerEdit } from './save.ts';

interface PlannedLinks {
  defaultProviderId: number | null;
  written: Link[];
  removed: number[];
}

/** A customer's providers after an edit. Those beyond the caller's reach stay as they are, since it cannot see them. */
export async function planLinks(edit: CustomerEdit, type: CustomerType, context: EditContext): Promise<PlannedLinks> {
  const { db, scope } = context;
  const { before, values } = edit;
  const find = providerFinder(db, scope);
  const stored = await db
    .selectFrom('customerProviders')
    .select(['providerId', 'type'])
    .where('customerId', '=', before?.id ?? 0)
    .orderBy('providerId')
    .execute();
  const storedIds = stored.map(({ providerId }) => providerId);
  const seenIds = idsOf(await providersIn(db, scope).select('id').where(isAmong('id', storedIds)).execute());
  const unseenIds = storedIds.filter((id) => !seenIds.includes(id));
  const seen = stored.filter(({ providerId }) => seenIds.includes(providerId));

  const whole =
    values.providers === undefined ? undefined : idsOf(await edit.many('providers', values.providers, find));
  const add = idsOf(await edit.many('addProviders', values.addProviders, find));
  const remove = idsOf(await edit.many('removeProviders', values.removeProviders, find));
  const chosen = await edit.one('defaultProvider', values.defaultProvider, find);
  const types = new Map<number, CustomerType>();
  for (const row of values.providerTypes ?? []) {
    const provider = await edit.one('providerTypes', row.provider, find);
    // A record that is sent back with a new type still has the old one on each provider.
    if (provider && row.type) types.set(provider.id, row.type === before?.type ? type : row.type);
  }

  if (!before && !whole?.length && add.length === 0) {
    const own = scope.kind === 'providers' ? scope.providerIds : undefined;
    if (chosen) add.push(chosen.id);
    else if (own?.length === 1) add.push(...own);
    else if (own) edit.wrong({ field: 'providers', message: 'Service provider must be selected' });
  }

  const links = changedLinks(seen, { whole, add, remove, types }, type);
  const ids = [...links.map(({ providerId }) => providerId), ...unseenIds];
  const removed = seenIds.filter((id) => !ids.includes(id));
  // The old default may be sent back beside the entry that deletes it.
  if (chosen && !ids.includes(chosen.id) && chosen.id !== before?.defaultProviderId) {
    edit.wrong({ field: 'defaultProvider', message: `${chosen.name} is not one of its providers. Add it too.` });
  }
  const old = before?.defaultProviderId ?? null;
  const cleared = values.defaultProvider === null && old !== null && seenIds.includes(old);
  const staysWithout = cleared || (old === null && stored.length > 0);
  const kept = [chosen?.id, !cleared && old].find((id): id is number => !!id && ids.includes(id));
  return {
    defaultProviderId: kept ?? (staysWithout ? null : (ids[0] ?? null)),
    written: links.filter((link) => !seen.some((was) => was.providerId === link.providerId && was.type === link.type)),
    removed,
  };
}

/** A link that a person made or changed is theirs from then on: an import leaves it. */
export async function storeLinks(tx: Writer, customerId: number, { written, removed }: PlannedLinks): Promise<void> {
  const gone = [...removed, ...written.map(({ providerId }) => providerId)];
  if (gone.length === 0) return;
  await tx
    .deleteFrom('customerProviders')
    .where('customerId', '=', customerId)
    .where('providerId', 'in', gone)
    .execute();
  if (written.length === 0) return;
  await tx
    .insertInto('customerProviders')
    .values(written.map((link) => ({ ...link, customerId, imported: 0 as const })))
    .execute();
}
