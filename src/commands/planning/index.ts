import { group } from '../kit/command.ts';

export default group({
  show: { summary: "Show each applicator's tasks, or write them as a calendar", load: () => import('./show.ts') },
  move: { summary: 'Move a task to another time or person', load: () => import('./move.ts') },
  conflicts: {
    summary: 'List people and rooms booked twice, and orders with no applicator',
    load: () => import('./conflicts.ts'),
  },
});
