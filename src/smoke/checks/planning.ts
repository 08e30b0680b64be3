import { utcDay } from '../../domain/days.ts';
import { counted } from '../../domain/text.ts';
import { signedIn } from './auth.ts';

function today(): { from: string; to: string } {
  const day = utcDay(new Date());
  return { from: day, to: day };
}

const board = signedIn('planning.board', async ({ api: { planning } }) => {
  await planning.providers();
  await planning.users();
  const [tasks, conflicts] = [await planning.items(today()), await planning.conflicts(today())];
  return `${counted(tasks.length, 'task')} and ${counted(conflicts.length, 'conflict')} today.`;
});

const pickList = signedIn(
  'planning.pick-list',
  async ({ api }) => `${counted((await api.planning.pickList(today())).lines.length, 'line')} today.`,
);

export const planningChecks = [board, pickList];
