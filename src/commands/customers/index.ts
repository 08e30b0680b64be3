import { group } from '../kit/command.ts';

export default group({
  list: { summary: 'List customers by name', load: () => import('./list.ts') },
  show: { summary: 'Show a customer', load: () => import('./show.ts') },
});
