import { group } from '../kit/command.ts';

export default group({
  calculate: { summary: 'Calculate the materials for a room, and explain the dose', load: () => import('./calculate.ts') },
});
