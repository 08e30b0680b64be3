import { type User, user } from '../api/routes/users.ts';
import { fullName } from '../domain/access/users.ts';
import { regionName } from '../domain/master-data/regions.ts';
import { enabledColumn, type View } from './view.ts';

export const users: View<User> = {
  noun: ['user', 'users'],
  schema: user,
  columns: [
    { header: 'Email', text: (user) => user.username },
    { header: 'Name', text: fullName, shrinks: true },
    { header: 'Role', text: (user) => user.role },
    { header: 'Region', text: (user) => regionName(user.region) },
    enabledColumn,
    {
      header: 'Providers',
      text: (user) => user.providers.map(({ name }) => name).join(', '),
      shrinks: true,
      optional: true,
    },
  ],
};
