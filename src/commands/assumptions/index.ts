import { group } from '../kit/command.ts';

export default group({
  list: { summary: 'List the assumed formulas and values', load: () => import('./list.ts') },
  confirm: { summary: 'Vouch for a formula or value as it stands', load: () => import('./confirm.ts') },
  replace: { summary: 'Put your own value in place of an assumed one', load: () => import('./replace.ts') },
  withdraw: { summary: 'Take a confirmation or replacement back', load: () => import('./withdraw.ts') },
  history: { summary: 'Show who confirmed what, and when', load: () => import('./history.ts') },
});
