import { Readable } from 'node:stream';
import { defaultPageSize } from '../../api/paging.ts';
import { PlannerError } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import { agendaDays, isTooMany, longestPeriodDays, periodOf, todayOf, views } from '../../domain/planning/period.ts';
import { counted } from '../../domain/text.ts';
import { saveFile } from '../../files/save-file.ts';
import { periodText, schedulerItems } from '../../resources/planning.ts';
import { timeline } from '../../resources/planning-timeline.ts';
import { command } from '../kit/command.ts';
import { isForPerson } from '../kit/globals.ts';
import { toggle, word } from '../kit/words.ts';
import { unaskedScope, whoseFlags } from './scope.ts';

export default command({
  description:
    "A task is an order's application or its validation, on the ship-to's clock. A week starts on Monday, and an agenda on the date. With --json, --format or --fields it lists the scheduler items.",
  examples: [
    'planner planning show',
    'planner planning show --view day --date 2026-09-14 --provider 4101',
    'planner planning show --view agenda --days 90 --applicator applicator@demo.example --ics ana.ics',
  ],
  flags: {
    view: field.choice(views, { label: 'View', help: 'month by default', placeholder: 'VIEW' }),
    date: field.day({ label: 'A day in the view', help: 'today by default' }),
    days: field.integer({
      label: 'Days in the agenda',
      help: `${agendaDays} by default`,
      min: 1,
      max: longestPeriodDays,
    }),
    ...whoseFlags,
    cancelled: toggle('Cancelled orders too, so that a calendar learns of them'),
    all: toggle(`List the tasks under the chart, even if there are more than ${defaultPageSize}`),
    ics: word({ label: 'Write the tasks to an iCalendar file' }),
  },
  filters: true,
  prints: schedulerItems,
  async run({ view: asked, date, days, cancelled, all, ics, providers, applicators, region }, { api, print, globals }) {
    const view = asked ?? (days ? 'agenda' : 'month');
    if (days && view !== 'agenda') throw new PlannerError('usage', '--days goes with --view agenda only.');
    if (ics === '-') throw new PlannerError('usage', '--ics takes the name of a file, such as planning.ics.');
    const whose = { providers, applicators, region };
    const day = date ?? todayOf(await api.planning.providers({ providers, region }), new Date());
    const period = periodOf(view, day, days);
    const wanted = { ...whose, ...period, cancelled };
    const isDrawn = isForPerson(globals);
    const items = await api.planning.items(wanted).catch((error: unknown) => {
      if (ics || period.from === period.to || !isTooMany(error)) throw error;
    });
    const where = `${periodText(period)}${await unaskedScope(api, whose)}`;
    if (!items) {
      const { drawDays, listDayByDay } = await import('./crowded.ts');
      const count = await (isDrawn ? drawDays(api, print, wanted, view) : listDayByDay(api, print, wanted));
      print.note(`${counted(count, 'task')} ${where}.`);
      if (isDrawn)
        print.note('Too many to draw by person. --view day --date DATE shows a day; --format csv lists them all.');
      return;
    }
    const summary = `${counted(items.length, 'task')} ${where}`;

    if (ics) {
      const { calendarOf } = await import('../../resources/planning-calendar.ts');
      const body = Readable.from([Buffer.from(calendarOf(items, new Date()))]);
      await saveFile(ics, async () => ({ body }), { dryRun: print.isDryRun });
    }
    const chartOnly = print.isTerminalTable && !all && items.length > defaultPageSize && /week|month/.test(view);
    if (!isDrawn) await print.list(schedulerItems, [items]);
    else if (!ics) {
      const planning = { view, period, items, applicators: await api.planning.users(whose) };
      await print.drawing((width) => timeline(planning, { width, chartOnly }));
    }
    print.note(ics ? `${print.isDryRun ? 'Would write' : 'Wrote'} ${ics}: ${summary}.` : `${summary}.`);
    if (isDrawn && !ics && chartOnly) print.note('--all lists them; --view day shows one day by the hour.');
  },
});
