import { accountManagerRecord, routes } from '../api/routes/account-managers.ts';
import { recordResource } from './record.ts';
import { enabledColumn } from './view.ts';

export const accountManagers = recordResource(accountManagerRecord, {
  routes,
  calls: (api) => api.accountManagers,
  key: { label: 'SAP number, email or exact name', placeholder: 'MANAGER' },
  nameOf: ({ name, number }) => `${name} (${number})`,
  columns: [
    { header: 'Planner ID', text: (manager) => manager.id, optional: true, sort: 'id' },
    { header: 'SAP number', text: (manager) => manager.number, sort: 'number' },
    { header: 'Name', text: (manager) => manager.name, shrinks: true },
    { header: 'Email', text: (manager) => manager.email, shrinks: true },
    enabledColumn,
  ],
});
