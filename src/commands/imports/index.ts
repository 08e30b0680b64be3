import { group } from '../kit/command.ts';

export default group({
  providers: { summary: 'Import providers from plants.xlsx', load: () => import('./providers.ts') },
  countries: { summary: 'Import sales organizations from CTY sales org.xlsx', load: () => import('./countries.ts') },
  customers: { summary: 'Import customers from the four SAP files', load: () => import('./customers.ts') },
  rooms: { summary: 'Import rooms from rooms.xlsx', load: () => import('./rooms.ts') },
  orders: { summary: 'Create, edit or take in many orders from a sheet', load: () => import('./orders.ts') },
  contacts: { summary: "Import contacts, and customers' emails and payers", load: () => import('./contacts.ts') },
  'account-managers': {
    summary: 'Import account managers and determinations',
    load: () => import('./account-managers.ts'),
  },
  users: { summary: 'Import users, without passwords', load: () => import('./users.ts') },
  catalogue: { summary: 'Import materials, use rates and variety groups', load: () => import('./catalogue.ts') },
  template: { summary: 'Write a file to fill in and import', load: () => import('./template.ts') },
  list: { summary: 'List past imports', load: () => import('./list.ts') },
  report: { summary: "Show a past import's report", load: () => import('./report.ts') },
  undo: { summary: 'Take an import back', load: () => import('./undo.ts') },
  inspect: { summary: 'Show how a file is read', load: () => import('./inspect.ts') },
});
