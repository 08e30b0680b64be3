import { group } from '../kit/command.ts';

export default group({
  list: { summary: 'List orders, newest appointment first', load: () => import('./list.ts') },
  show: { summary: 'Show an order with its materials', load: () => import('./show.ts') },
  history: { summary: 'Show who changed an order, when and why', load: () => import('./history.ts') },
  create: { summary: 'Create an order', load: () => import('./create.ts') },
  validate: { summary: 'Check an order input without saving it', load: () => import('./validate.ts') },
  edit: { summary: 'Change orders, one or hundreds', load: () => import('./edit.ts') },
  release: { summary: 'Release orders for work', load: () => import('./release.ts') },
  cancel: { summary: 'Cancel orders', load: () => import('./cancel.ts') },
  reopen: { summary: 'Reopen cancelled or completed orders', load: () => import('./reopen.ts') },
});
