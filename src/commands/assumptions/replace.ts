import { assumptionsView } from '../../resources/doses.ts';
import { command } from '../kit/command.ts';
import { word } from '../kit/words.ts';
import { assumptionKey } from './key.ts';

export default command({
  description: 'The new value counts as confirmed. Saved orders keep the calculation that they have.',
  examples: ['planner assumptions replace actimist.east.standardBin 880'],
  args: {
    key: assumptionKey,
    value: word({ label: 'Its value, in the unit that the list shows', placeholder: 'VALUE' }),
  },
  prints: assumptionsView,
  async run({ key, value }, { api, print }) {
    const saved = await api.assumptions.replace({ key, value });
    await print.saved(assumptionsView, saved, saved.key, `set to ${saved.value} ${saved.unit}`);
  },
});
