import { type SqlBool, sql } from 'kysely';
import type { Page } from '../../api/paging.ts';
import type { User } from '../../api/routes/users.ts';
import { allOf, type Condition, contains, hasFlag, isAmong, oneOf } from '../db/conditions.ts';
import { byNumber, byText, readPage } from '../db/paging.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { providerIdsOf } from '../providers/read.ts';
import { References } from '../references.ts';
import { presentUsers } from './read.ts';

export function linkedTo(table: 'userProviders' | 'userCountries', values: (string | number)[]): Condition {
  const among = isAmong(table === 'userProviders' ? 'link.providerId' : 'link.countryCode', values);
  return sql<SqlBool>`exists (select 1 from ${sql.table(table)} as link where link."userId" = users.id and ${among})`;
}

export async function pageOfUsers(request: InputOfRoute<'users', 'page'>, context: ReadContext): Promise<Page<User>> {
  const { db } = context;
  const references = new References();
  const providerIds = await providerIdsOf(request, references, context);
  references.refuseUnknown();

  return readPage(request, {
    matching: db
      .selectFrom('users')
      .where(
        allOf(
          ...(request.name?.split(/\s+/) ?? []).map((word) => contains('nameKey', word)),
          oneOf('role', request.role),
          providerIds.length > 0 && linkedTo('userProviders', providerIds),
          request.countries?.length ? linkedTo('userCountries', request.countries) : undefined,
          hasFlag('enabled', request.enabled),
          hasFlag('blocked', request.blocked),
          !request.regions?.includes('all') && oneOf('region', request.regions),
        ),
      ),
    select: (users) => users.selectAll(),
    id: 'users.id',
    sorts: {
      id: byNumber('users.id'),
      username: byText('username'),
      firstname: byText('nameKey'),
      lastname: byText('lastnameKey'),
      role: byText('role'),
      enabled: byNumber('enabled'),
    },
    defaultSort: { field: 'id', dir: 'asc' },
    present: (rows) => presentUsers(db, rows),
  });
}
