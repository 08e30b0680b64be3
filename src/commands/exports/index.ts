import { group } from '../kit/command.ts';

export default group({
  orders: { summary: 'Export orders, one a row', load: () => import('./orders.ts') },
});
