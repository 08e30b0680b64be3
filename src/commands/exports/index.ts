import { type Entry, group } from '../kit/command.ts';

const list = (name: keyof typeof import('./records.ts'), summary: string): Entry => ({
  summary,
  load: async () => ({ default: (await import('./records.ts'))[name] }),
});

export default group({
  orders: {
    summary: 'Export orders: in full, for invoicing, or to change and import again',
    load: () => import('./orders.ts'),
  },
  customers: list('customers', 'Export customers'),
  rooms: list('rooms', 'Export rooms, ready to import again'),
  contacts: list('contacts', 'Export contacts, ready to import again'),
  'account-managers': list('accountManagers', 'Export account managers and determinations, ready to import again'),
  users: list('users', 'Export users, ready to import again'),
  afic: { summary: 'Send completed checklists to AFIC over SFTP', load: () => import('./afic.ts') },
  columns: { summary: 'List the columns that an export of orders can have', load: () => import('./columns.ts') },
  history: { summary: 'List the exports that were made, and how each ended', load: () => import('./history.ts') },
  files: { summary: 'List the generated files that are still kept', load: () => import('./files.ts') },
  download: { summary: 'Save a kept file again', load: () => import('./download.ts') },
});
