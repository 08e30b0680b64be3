import * as z from 'zod';
import { type Account, account } from '../../api/routes/auth.ts';
import { roleLabels } from '../../domain/access/roles.ts';
import { fullName } from '../../domain/access/users.ts';
import { regionName } from '../../domain/master-data/regions.ts';
import { placeOf, type Target } from '../../profiles/target.ts';
import type { View } from '../../resources/view.ts';

const shown = account.omit({ settings: true });
const schema = shown.extend({ profile: z.string().nullable(), location: z.string() });
type Identity = z.output<typeof schema>;

/** Only the known fields: an answer may also hold a token. */
export function identityOf(me: Account, target: Target): Identity {
  const known = Object.keys(shown.shape).map((key) => [key, Reflect.get(me, key) ?? null]);
  return { ...Object.fromEntries(known), profile: target.profile ?? null, location: placeOf(target) };
}

function tokenText({ namedToken: token }: Identity): string | null {
  return token && `${token.name}${token.readOnly ? ', read-only' : ''}, until ${token.expiresAt.slice(0, 10)}`;
}

export const identityView: View<Identity> = {
  noun: ['user', 'users'],
  schema,
  columns: [
    { header: 'User', text: (me) => `${fullName(me)} <${me.username}>` },
    { header: 'Role', text: ({ role }) => `${role} (${roleLabels[role]})` },
    { header: 'Region', text: ({ region }) => regionName(region) },
    { header: 'Providers', text: ({ providers }) => providers.map(({ name }) => name).join(', ') },
    { header: 'Countries', text: ({ countries }) => countries.map(({ name }) => name).join(', ') },
    { header: 'Licence', text: ({ licenseNumber }) => licenseNumber },
    { header: 'Password expires', text: ({ passwordExpiresAt }) => passwordExpiresAt?.slice(0, 10) },
    { header: 'Token', text: tokenText },
    { header: 'Profile', text: ({ profile }) => profile },
    { header: 'Location', text: ({ location }) => location },
  ],
};
