import { type SqlBool, sql } from 'kysely';
import type { Page } from '../../api/paging.ts';
import type { Assignee, User } from '../../api/routes/users.ts';
import { fieldRoles } from '../../domain/access/roles.ts';
import { countryCodesOf } from '../countries/read.ts';
import { allOf, type Condition, contains, hasFlag, isAmong, oneOf } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { byNumber, byText, readPage } from '../db/paging.ts';
import { providersIn, type Query } from '../db/scoped.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { providerFinder, providerIdsOf } from '../providers/read.ts';
import { References, required } from '../references.ts';
import { presentUsers } from './read.ts';

function linkedTo(table: 'userProviders' | 'userCountries', values: (string | number)[]): Condition {
  const among = isAmong(table === 'userProviders' ? 'link.providerId' : 'link.countryCode', values);
  return sql<SqlBool>`exists (select 1 from ${sql.table(table)} as link where link."userId" = users.id and ${among})`;
}

function isNamed(name: string | null | undefined): Condition {
  return allOf(...(name?.split(/\s+/) ?? []).map((word) => contains('nameKey', word)));
}

export async function pageOfUsers(request: InputOfRoute<'users', 'page'>, context: ReadContext): Promise<Page<User>> {
  const { db } = context;
  const references = new References();
  const providerIds = await providerIdsOf(request, references, context);
  const countryCodes = await countryCodesOf(request, references, db);
  references.refuseUnknown();

  return readPage(request, {
    matching: db
      .selectFrom('users')
      .where(
        allOf(
          isNamed(request.name),
          oneOf('role', request.role),
          providerIds.length > 0 && linkedTo('userProviders', providerIds),
          countryCodes.length > 0 && linkedTo('userCountries', countryCodes),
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

const assigneeColumns = ['id', 'username', 'firstname', 'lastname', 'role'] as const;

function fieldStaff(db: Reader): Query<'users'> {
  return db.selectFrom('users').where('enabled', '=', 1).where('role', 'in', fieldRoles);
}

export async function assigneesOfProvider({ id }: { id: number }, { db, scope }: ReadContext): Promise<Assignee[]> {
  required(await providerFinder(db, scope)({ id }));
  const staff = fieldStaff(db).where(linkedTo('userProviders', [id]));
  return staff.select(assigneeColumns).orderBy('nameKey').orderBy('id').execute();
}

/** Those of every provider within the caller's reach. */
export async function pageOfAssignees(
  request: InputOfRoute<'users', 'assignees'>,
  context: ReadContext,
): Promise<Page<Assignee>> {
  const { db, scope } = context;
  const references = new References();
  const providerIds = await providerIdsOf(request, references, context);
  references.refuseUnknown();
  const linked = providersIn(db, scope)
    .innerJoin('userProviders', 'userProviders.providerId', 'providers.id')
    .where(allOf(oneOf('providers.id', providerIds)))
    .select('userProviders.userId');
  return readPage(request, {
    matching: fieldStaff(db).where('users.id', 'in', linked).where(isNamed(request.name)),
    select: (users) => users.select(assigneeColumns),
    id: 'users.id',
    sorts: { firstname: byText('nameKey') },
    defaultSort: { field: 'firstname', dir: 'asc' },
    present: (rows) =>
      rows.map(({ id, username, firstname, lastname, role }) => ({ id, username, firstname, lastname, role })),
  });
}
