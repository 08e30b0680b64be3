import { type Entry, group } from '../kit/command.ts';

const list = (name: keyof typeof import('./records.ts'), summary: string): Entry => ({
  summary,
  load: async () => ({ default: (await import('./records.ts'))[name] }),
});

export default group({
  orders: { summary: 'Export orders, one a row', load: () => import('./orders.ts') },
  customers: list('customers', 'Export customers'),
  rooms: list('rooms', 'Export rooms, ready to import again'),
  contacts: list('contacts', 'Export contacts, ready to import again'),
  'account-managers': list('accountManagers', 'Export account managers and determinations, ready to import again'),
  users: list('users', 'Export users, ready to import again'),
});
