import { type PasswordFault, passwordError } from '../../domain/access/passwords.ts';
import { fieldRoles } from '../../domain/access/roles.ts';
import { type userFields, validateUser } from '../../domain/access/users.ts';
import { dropResetCodes, passwordChange, storePassword } from '../auth/passwords.ts';
import { endSessions } from '../auth/tokens.ts';
import { countryFinder } from '../countries/read.ts';
import type { Writer } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { flag } from '../db/values.ts';
import { providerFinder } from '../providers/read.ts';
import { type Edit, orKept } from '../records/edit.ts';
import type { EditContext } from '../records/kind.ts';
import { idsOf } from '../references.ts';
import { presentUser } from './read.ts';
import { linkUser, userKeys } from './store.ts';

type UserEdit = Edit<'users', Row<'users'>, typeof userFields>;

/** What a save does beyond the form's values. */
export interface Extras {
  /** Judged and hashed beforehand, since that is too slow for a transaction. */
  password?: { hash?: string; fault?: PasswordFault };
  unlock?: boolean;
}

export async function saveUser(edit: UserEdit, context: EditContext, { password, unlock }: Extras): Promise<void> {
  const { db: tx, caller, now } = context;
  const { before, values } = edit;
  const { home, licenseNumber, ...links } = await settleReach(edit, context);
  const role = values.role ?? before?.role;
  const enabled = values.enabled ?? before?.enabled !== 0;

  await edit.unique('username', { username: values.username });
  if (password?.fault) edit.wrong(passwordError(password.fault));
  const stepsDown = before?.role === 'superAdmin' && before.enabled === 1 && (role !== before.role || !enabled);
  if (stepsDown && !(await hasOtherSuperAdmin(tx, before.id))) {
    const message = 'This is the last enabled super admin. Give another user that role first.';
    edit.wrong({ field: enabled ? 'role' : 'enabled', message });
  }

  const names = {
    username: values.username ?? before?.username ?? '',
    firstname: values.firstname ?? before?.firstname ?? '',
    lastname: values.lastname ?? before?.lastname ?? '',
  };
  const id = await edit.store({
    ...names,
    ...userKeys(names),
    role,
    region: values.region ?? before?.region ?? home ?? caller.region,
    licenseNumber,
    enabled: flag(enabled),
    ...(unlock && { blocked: 0, wrongPasswords: 0 }),
  });
  await linkUser(tx, id, links);

  if (password?.hash) {
    await storePassword(tx, id, password.hash, now);
    edit.hiddenChanges.push(passwordChange);
  }
  if (before && (!enabled || role !== before.role)) await endSessions(tx, id);
  if (before && (!enabled || names.username !== before.username)) await dropResetCodes(tx, id);
}

interface Reach {
  providerIds: number[];
  countryCodes: string[];
  licenseNumber: string | null;
  /** The region of the first provider or country that was given. */
  home: Row<'users'>['region'] | undefined;
}

/** A new role sheds the countries and the licence that it cannot have, unless they were sent again. */
async function settleReach(edit: UserEdit, { db, scope }: EditContext): Promise<Reach> {
  const { before, values } = edit;
  const was = before && (await presentUser(db, before));
  const role = values.role ?? was?.role;
  const providers = await edit.many('providers', values.providers, providerFinder(db, scope));
  const countries = await edit.many('countryCodes', values.countryCodes, countryFinder(db));
  const keptCountries = (role === 'accountManager' && was?.countries) || [];
  const reach = {
    providerIds: idsOf(values.providers === undefined ? (was?.providers ?? []) : providers),
    countryCodes: (values.countryCodes === undefined ? keptCountries : countries).map(({ code }) => code),
    licenseNumber: orKept(values.licenseNumber, role && fieldRoles.includes(role) ? was?.licenseNumber : null),
  };
  // Only when they are touched, so that a user can always be disabled.
  const touched = ['role', 'providers', 'countryCodes', 'licenseNumber'].some((key) => key in values);
  if (role && touched) edit.wrong(...validateUser({ ...reach, role, providerCount: reach.providerIds.length }));
  return { ...reach, home: providers[0]?.region ?? countries[0]?.region };
}

async function hasOtherSuperAdmin(tx: Writer, id: number): Promise<boolean> {
  const others = tx.selectFrom('users').select('id').where('id', '<>', id).where('enabled', '=', 1);
  return Boolean(await others.where('role', '=', 'superAdmin').limit(1).executeTakeFirst());
}
