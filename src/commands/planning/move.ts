import { orderIdOf } from '../../api/lookups.ts';
import { PlannerError } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import { taskId } from '../../domain/planning/tasks.ts';
import { orderChangeText } from '../../resources/orders.ts';
import { movedItems, spanText } from '../../resources/planning.ts';
import { command } from '../kit/command.ts';
import { orderNumber } from '../orders/number.ts';

const when = { placeholder: 'WHEN' };

export default command({
  description:
    'It is an edit of the order, with every rule of one. Moving the application moves the validation with it. A conflict that the move makes is a warning; --dry-run shows it beforehand.',
  examples: [
    'planner planning move 100323 --start "2026-09-16 09:00"',
    'planner planning move 100323 --start 14:00 --end 16:30 --to applicator@demo.example',
    'planner planning move 100323 --task validation --start 2026-09-18 --dry-run',
  ],
  args: { number: orderNumber },
  flags: {
    task: field.choice(['application', 'validation'], {
      label: 'Task',
      help: 'the first by default',
      placeholder: 'TASK',
    }),
    start: field.text({
      label: 'Start',
      help: "2026-09-14 08:00, on the ship-to's clock; a bare date means 08:00, and a bare time keeps the day",
      ...when,
    }),
    end: field.text({ label: 'End', help: 'by default the task keeps its length', ...when }),
    to: field.reference({ label: 'Who does it', placeholder: 'EMAIL' }),
    ifVersion: field.integer({ label: 'Refuse unless the order still has this version' }),
  },
  prints: movedItems,
  async run({ number, task = 'application', start, end, to, ifVersion }, { api, print }) {
    if (!start && !end && !to) throw new PlannerError('usage', 'Say where it goes: --start, --end or --to.');
    const id = taskId(task === 'validation' ? 'VALIDATION' : 'APPLICATION', await orderIdOf(api, number));
    const moved = await api.planning.move({ id, start, end, user: to, version: ifVersion });
    for (const change of moved.changes) print.note(orderChangeText(change));
    const place = `${spanText(moved)}, ${moved.userFullName ?? 'unassigned'}`;
    const done = moved.changes.length > 0 ? `moved to ${place}` : `left at ${place}`;
    await print.saved(movedItems, moved, `The ${task} of order ${number}`, done);
    for (const warning of moved.warnings) print.warn(warning);
  },
});
