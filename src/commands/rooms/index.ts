import { group } from '../kit/command.ts';

export default group({
  list: { summary: 'List rooms', load: () => import('./list.ts') },
});
