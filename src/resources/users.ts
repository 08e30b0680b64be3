import type { Api } from '../api/client.ts';
import { type Assignee, assigneeFilters, routes, userRecord } from '../api/routes/users.ts';
import { fullName } from '../domain/access/users.ts';
import { regionName } from '../domain/master-data/regions.ts';
import { recordResource } from './record.ts';
import { enabledColumn, yesOrNo } from './view.ts';

export const users = recordResource(userRecord, {
  routes,
  calls: (api) => api.users,
  key: { label: "The user's email or id", placeholder: 'USER' },
  formValues: (user) => ({ countryCodes: user.countries.map(({ code }) => code) }),
  nameOf: (user) => user.username,
  columns: [
    { header: 'Email', text: (user) => user.username },
    { header: 'Name', text: fullName, shrinks: true },
    { header: 'Role', text: (user) => user.role },
    enabledColumn,
    {
      header: 'Blocked',
      text: ({ blockedByPassword }) => yesOrNo(blockedByPassword),
      tone: ({ blockedByPassword }) => (blockedByPassword ? 'bad' : undefined),
    },
    { header: 'Region', text: (user) => regionName(user.region), optional: true },
    {
      header: 'Providers',
      text: (user) => user.providers.map(({ name }) => name).join(', '),
      shrinks: true,
      optional: true,
    },
  ],
  moreLines: (user) => [
    { label: 'Countries', text: user.countries.map(({ name }) => name).join(', ') },
    { label: 'Licence', text: user.licenseNumber },
    { label: 'Id', text: user.id },
  ],
});

/** For a picker. Only a super admin may list users, but whoever plans an order may see who can carry it out. */
export const assignees = {
  filters: assigneeFilters,
  page: (api: Api): Api['users']['assignees'] => api.users.assignees,
  nameOf: (user: Assignee): string => `${fullName(user)} <${user.username}>`,
  referenceTo: (user: Assignee): string => user.username,
};
