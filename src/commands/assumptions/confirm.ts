import { assumptionsView, assumptionText } from '../../resources/doses.ts';
import { command } from '../kit/command.ts';
import { assumptionKey } from './key.ts';

export default command({
  description: 'Check it against the product label first. Saved orders keep the calculation that they have.',
  examples: ['planner assumptions confirm actimist.west'],
  args: { key: assumptionKey },
  prints: assumptionsView,
  async run({ key }, { api, ask, print }) {
    const shown = (await api.assumptions.list()).find((each) => each.key.toLowerCase() === key.toLowerCase());
    // The service refuses an unknown key, and suggests the nearest.
    if (shown) await ask.confirm(`Vouch for ${shown.key} (${assumptionText(shown)})?`);
    const saved = await api.assumptions.confirm({ key, version: shown?.version });
    await print.saved(assumptionsView, saved, `${saved.key} (${assumptionText(saved)})`, 'confirmed');
  },
});
