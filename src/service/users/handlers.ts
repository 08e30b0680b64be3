import { userFields, validateUser } from '../../domain/access/users.ts';
import { PlannerError } from '../../domain/errors.ts';
import { readFields, requiredMessage, withNewErrors } from '../../domain/fields.ts';
import { hashPassword } from '../auth/password-hashes.ts';
import { countryFinder } from '../countries/read.ts';
import type { Handlers } from '../handlers.ts';
import { providerFinder } from '../providers/read.ts';
import { idsOf, References } from '../references.ts';
import { readUser } from './read.ts';
import { insertUser, passwordErrors } from './store.ts';

export const handlers: Handlers<'users'> = {
  async create({ newPassword, ...input }, { db, write, caller, scope, now }) {
    const { values, errors } = readFields(userFields, input);
    const { username, firstname, lastname, role, enabled, licenseNumber = null } = values;
    const references = new References();
    const named = [...(values.providers ?? []), ...(values.providersIds ?? []).map((id) => ({ id }))];
    const providers = await references.many('providers', named, providerFinder(db, scope));
    const countries = await references.many('countryCodes', values.countryCodes, countryFinder(db));
    const providerIds = idsOf(providers);
    const countryCodes = countries.map(({ code }) => code);

    errors.push(...references.errors);
    errors.push(...(newPassword ? passwordErrors(newPassword) : [{ field: 'newPassword', message: requiredMessage }]));
    if (username && (await db.selectFrom('users').select('id').where('username', '=', username).executeTakeFirst())) {
      errors.push({ field: 'username', message: 'Already exists' });
    }
    const broken = role ? validateUser({ role, providerCount: providerIds.length, countryCodes, licenseNumber }) : [];
    if (errors.length + broken.length > 0 || !username || !firstname || !lastname || !role || !newPassword) {
      throw new PlannerError('invalid', 'User not saved', { errors: withNewErrors(errors, broken) });
    }

    const region = values.region ?? providers[0]?.region ?? countries[0]?.region ?? caller.region;
    const passwordHash = await hashPassword(newPassword);
    const user = {
      username,
      firstname,
      lastname,
      role,
      region,
      enabled,
      licenseNumber,
      passwordHash,
      providerIds,
      countryCodes,
    };
    return write(async (tx) => readUser(tx, await insertUser(tx, user, now)));
  },
};
