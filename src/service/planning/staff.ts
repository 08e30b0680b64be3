import type { OutputOf } from '../../api/route.ts';
import type { routes } from '../../api/routes/planning.ts';
import { fieldRoles } from '../../domain/access/roles.ts';
import { fullName } from '../../domain/access/users.ts';
import { Problem } from '../../domain/fields.ts';
import { zoneOf } from '../../domain/master-data/time-zones.ts';
import { todayIn } from '../../domain/orders/appointment.ts';
import { countryFinder } from '../countries/read.ts';
import { allOf, equals, oneOf } from '../db/conditions.ts';
import { providersIn, type Query } from '../db/scoped.ts';
import type { ReadContext } from '../handlers.ts';
import type { Selection } from './selection.ts';

function selected({ providerIds, region }: Selection, { db, scope }: ReadContext): Query<'providers'> {
  return providersIn(db, scope).where(allOf(oneOf('providers.id', providerIds), equals('providers.region', region)));
}

export async function providersOf(
  selection: Selection,
  context: ReadContext,
): Promise<OutputOf<typeof routes.providers>> {
  const providers = await selected(selection, context)
    .select(['id', 'name', 'plant', 'region', 'countryCode'])
    .orderBy('plant')
    .execute();
  const todayByCountry = new Map<string | null, string>();
  for (const code of new Set(providers.map(({ countryCode }) => countryCode))) {
    const country = code ? await countryFinder(context.db)(code) : null;
    const zone = !country || country instanceof Problem ? 'UTC' : zoneOf(country, null);
    todayByCountry.set(code, todayIn(zone, context.now));
  }
  return providers.map(({ countryCode, ...provider }) => ({
    ...provider,
    today: todayByCountry.get(countryCode) as string,
  }));
}

export async function applicatorsOf(
  selection: Selection,
  context: ReadContext,
): Promise<OutputOf<typeof routes.users>> {
  const linked = selected(selection, context)
    .innerJoin('userProviders', 'userProviders.providerId', 'providers.id')
    .select('userProviders.userId');
  const users = await context.db
    .selectFrom('users')
    .select(['id', 'username', 'firstname', 'lastname', 'role'])
    .where('enabled', '=', 1)
    .where('role', 'in', fieldRoles)
    .where('id', 'in', linked)
    .where(allOf(oneOf('users.id', selection.userIds)))
    .orderBy('nameKey')
    .orderBy('id')
    .execute();
  return users.map((user) => ({ ...user, name: fullName(user) }));
}
