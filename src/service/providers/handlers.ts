import { addressOf } from '../address.ts';
import { allOf, contains } from '../db/conditions.ts';
import { byText, readPage } from '../db/paging.ts';
import { inRegion, providersIn } from '../db/scoped.ts';
import type { Handlers } from '../handlers.ts';

export const handlers: Handlers<'providers'> = {
  page: (input, { db, scope, caller }) =>
    readPage(input, {
      matching: providersIn(db, scope).where(
        allOf(
          inRegion('providers.region', input.region, caller),
          input.name && contains('providers.nameKey', input.name),
        ),
      ),
      select: (providers) => providers.selectAll(),
      id: 'providers.id',
      sorts: { name: byText('providers.nameKey'), plant: byText('providers.plant') },
      defaultSort: { field: 'name', dir: 'asc' },
      present: (rows) =>
        rows.map((row) => {
          const { id, version, plant, name, region, salesOrg } = row;
          return { id, version, plant, name, region, salesOrg, address: addressOf(row) };
        }),
    }),
};
