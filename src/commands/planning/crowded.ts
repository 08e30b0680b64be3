import type { Api } from '../../api/client.ts';
import type { SchedulerItem } from '../../api/routes/planning.ts';
import { daysOf, type Period, type PlanningView } from '../../domain/planning/period.ts';
import { counted } from '../../domain/text.ts';
import { lineOf } from '../../resources/drawing.ts';
import { schedulerItems } from '../../resources/planning.ts';
import { daysChart, tasksIn } from '../../resources/planning-days.ts';
import { titleOf } from '../../resources/planning-timeline.ts';
import type { Printer } from '../output/printer.ts';

type Asked = Parameters<Api['planning']['days']>[0] & Period;

// For a period with more tasks than one answer may hold. Each function answers how many there are.

export async function drawDays(api: Api, print: Printer, asked: Asked, view: PlanningView): Promise<number> {
  const days = await api.planning.days(asked);
  const title = `${titleOf({ view, period: asked })}: ${counted(tasksIn(days), 'task')}`;
  await print.drawing((width) => [lineOf(title, width, 'heading'), [], ...daysChart(days, width)]);
  return tasksIn(days);
}

export function listDayByDay(api: Api, print: Printer, asked: Asked): Promise<number> {
  async function* batches(): AsyncIterable<SchedulerItem[]> {
    for (const day of daysOf(asked)) {
      const items = await api.planning.items({ ...asked, from: day, to: day });
      // A task that began on an earlier day has come with that day.
      yield items.filter(({ start }) => day === asked.from || start.startsWith(day));
    }
  }
  return print.list(schedulerItems, batches());
}
