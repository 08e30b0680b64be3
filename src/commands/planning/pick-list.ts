import { periodFields } from '../../api/routes/planning.ts';
import { PlannerError } from '../../domain/errors.ts';
import { counted } from '../../domain/text.ts';
import { periodText } from '../../resources/planning.ts';
import { pickLines, pickSheet, pickSummary } from '../../resources/planning-pick-list.ts';
import { command } from '../kit/command.ts';
import { unaskedScope, whoseFlags } from './scope.ts';

export default command({
  description:
    'It sums the planned materials of the orders that are still to be applied on those days, released or not, and names the orders behind each line.',
  examples: [
    'planner materials pick-list --from 2026-09-14 --to 2026-09-18',
    'planner materials pick-list --from 2026-09-14 --to 2026-09-14 --applicator applicator@demo.example --format csv',
  ],
  flags: { ...periodFields, ...whoseFlags },
  filters: true,
  prints: pickLines,
  async run({ from, to, providers, applicators, region }, { api, print, globals }) {
    if (!from || !to) throw new PlannerError('usage', 'Give the days to pick for: --from DATE --to DATE.');
    const whose = { providers, applicators, region };
    const picked = await api.planning.pickList({ ...whose, from, to });
    const { lines } = picked;
    if (print.isTerminalTable && globals.fields === undefined) await print.drawing((width) => pickSheet(lines, width));
    else await print.list(pickLines, [lines]);

    const { orders, missing, warning } = pickSummary(picked);
    print.note(`${counted(orders, 'order')} to apply ${periodText({ from, to })}${await unaskedScope(api, whose)}.`);
    if (missing) print.note(missing);
    if (warning) print.warn(warning);
  },
});
