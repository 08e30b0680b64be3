import { periodFields } from '../../api/routes/planning.ts';
import { PlannerError } from '../../domain/errors.ts';
import { counted } from '../../domain/text.ts';
import { conflicts, periodText } from '../../resources/planning.ts';
import { command } from '../kit/command.ts';
import { toggle } from '../kit/words.ts';
import { unaskedScope, whoseFlags } from './scope.ts';

export default command({
  description:
    'Without --from and --to it looks at all work that is still to be done, overdue work included. It exits 0 whatever it finds, unless given --check.',
  examples: [
    'planner planning conflicts',
    'planner planning conflicts --from 2026-09-14 --to 2026-09-20 --provider 4101 --check  # exit 3 if there is one',
  ],
  flags: { ...periodFields, ...whoseFlags, check: toggle('Exit 3 if there is a conflict') },
  filters: true,
  prints: conflicts,
  async run({ check, from, to, providers, applicators, region }, { api, print }) {
    if (!from !== !to) throw new PlannerError('usage', 'Give both --from and --to, or neither.');
    const whose = { providers, applicators, region };
    const found = await api.planning.conflicts({ ...whose, from, to });
    await print.list(conflicts, [found]);
    const period = from && to ? periodText({ from, to }) : 'among unfinished orders';
    const summary = `${counted(found.length, 'conflict')} ${period}${await unaskedScope(api, whose)}.`;
    if (check && found.length > 0) throw new PlannerError('invalid', summary);
    print.note(summary);
  },
});
