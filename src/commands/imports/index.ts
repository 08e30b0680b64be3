import { group } from '../kit/command.ts';

export default group({
  providers: { summary: 'Import providers from plants.xlsx', load: () => import('./providers.ts') },
  countries: { summary: 'Import sales organizations from CTY sales org.xlsx', load: () => import('./countries.ts') },
  customers: { summary: 'Import customers from the four SAP files', load: () => import('./customers.ts') },
  rooms: { summary: 'Import rooms from rooms.xlsx', load: () => import('./rooms.ts') },
  template: { summary: 'Write a file to fill in and import', load: () => import('./template.ts') },
  list: { summary: 'List past imports', load: () => import('./list.ts') },
  report: { summary: "Show a past import's report", load: () => import('./report.ts') },
  undo: { summary: 'Take an import back', load: () => import('./undo.ts') },
  inspect: { summary: 'Show how a file is read', load: () => import('./inspect.ts') },
});
