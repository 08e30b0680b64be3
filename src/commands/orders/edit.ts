import { PlannerError } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import { Problem } from '../../domain/fields.ts';
import { orderFields } from '../../domain/orders/input.ts';
import { statusFilter } from '../../domain/orders/status.ts';
import { command } from '../kit/command.ts';
import { clearedFields, unsetFlag } from '../kit/forms.ts';
import { toggle } from '../kit/words.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';
import { orderFile, readOrderInput } from './input.ts';

const shift = field.parsed(
  { label: 'Move the appointment by whole days, such as 7 or -1', placeholder: 'DAYS' },
  (days) => (/^[+-]?\d{1,4}$/.test(days) ? Number(days) : new Problem('Give a whole number of days, such as 7 or -1.')),
);

export default command({
  description:
    'Only what you name changes; null in the file, or --unset, clears a field. --dry-run previews each change. What "orders show --as-input" prints can be changed and given back, and is refused if someone else changed the order meanwhile.',
  examples: [
    'planner orders edit 100323 --application-date "2026-09-16 09:00" --order-note "Gate 2"',
    'planner orders show 100323 --as-input > order.json; planner orders edit 100323 --file order.json',
    'planner orders list --applicator applicator@demo.example --status scheduled --numbers | planner orders edit - --shift 2 --dry-run',
  ],
  args: { numbers: orderNumbers },
  flags: {
    file: orderFile,
    unset: unsetFlag,
    shift,
    recalculate: toggle("Calculate the materials again, from today's room and catalogue"),
    ifVersion: field.integer({ label: 'Refuse unless the order still has this version' }),
    ifStatus: { ...statusFilter, label: 'Refuse unless it still has this status' },
  },
  form: orderFields,
  async run({ numbers, file, unset, shift, recalculate, ifVersion, ifStatus, form }, context) {
    if (file === '-' && numbers.includes('-')) {
      throw new PlannerError('usage', 'Standard input can hold the numbers or the file, not both.');
    }
    const { version: read, ...input } = await readOrderInput(file, form, context.io);
    const cleared = clearedFields(orderFields, unset);
    const both = Object.keys(cleared).find((key) => key in form);
    if (both) throw new PlannerError('usage', `Give ${both} a value or --unset it, not both.`);
    const patch = { ...input, ...cleared };
    if (Object.keys(patch).length === 0 && shift === undefined && !recalculate) {
      throw new PlannerError('usage', 'Say what to change: a field flag, --unset, --shift, --recalculate or --file.');
    }
    const selection = await selectOrders(numbers, context);
    const version = ifVersion ?? read;
    if (version !== undefined && selection.numbers.length > 1) {
      throw new PlannerError('usage', 'A version belongs to one order.', {
        hint: 'To change several, leave out --if-version, and "version" in the file.',
      });
    }
    const change = { ...patch, version, status: ifStatus?.[0], shift, recalculate };
    await eachOrder(selection, 'changed', context, (id) => context.api.orders.update({ ...change, id }), {
      showsChanges: true,
    });
  },
});
