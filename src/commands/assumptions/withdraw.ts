import { assumptionsView } from '../../resources/doses.ts';
import { command } from '../kit/command.ts';
import { assumptionKey } from './key.ts';

export default command({
  description:
    'It goes back to the value and basis that planner ships. Saved orders keep the calculation that they have.',
  examples: ['planner assumptions withdraw actimist.west'],
  args: { key: assumptionKey },
  prints: assumptionsView,
  async run({ key }, { api, print }) {
    const saved = await api.assumptions.withdraw({ key });
    await print.saved(assumptionsView, saved, saved.key, `put back to ${saved.basis}`);
  },
});
