import { group } from '../kit/command.ts';

export default group({
  list: { summary: 'List providers', load: () => import('./list.ts') },
});
