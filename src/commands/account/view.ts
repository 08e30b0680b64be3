import * as z from 'zod';
import { type User, user } from '../../api/routes/users.ts';
import { roleLabels } from '../../domain/access/roles.ts';
import { fullName } from '../../domain/access/users.ts';
import { regionName } from '../../domain/master-data/regions.ts';
import { placeOf, type Target } from '../../profiles/target.ts';
import type { View } from '../../resources/view.ts';

const schema = user.extend({ profile: z.string().nullable(), location: z.string() });
type Identity = z.output<typeof schema>;

/** Only a user's own fields: an answer to signing in also holds the token. */
export function identityOf(account: User, target: Target): Identity {
  return { ...user.parse(account), profile: target.profile ?? null, location: placeOf(target) };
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
    { header: 'Profile', text: ({ profile }) => profile },
    { header: 'Location', text: ({ location }) => location },
  ],
};
