import { PlannerError } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import { providerField } from '../../domain/master-data/providers.ts';
import { recommendations, savedCellsText, savedCellsView } from '../../resources/recommendations.ts';
import { command } from '../kit/command.ts';
import { toggle, word } from '../kit/words.ts';

const from = { provider: providerField({ label: 'From this provider', required: true }) };
const to = { to: field.many(providerField({ label: 'To these providers', flag: 'to', required: true })) };

export default command({
  description: 'It replaces what those providers have for the crop, so it asks first.',
  examples: [
    'planner recommendations apply APPLE --provider 4101 --to 4102,4103',
    'planner recommendations apply APPLE --provider 4101 --to-all --yes',
  ],
  args: { crop: word(recommendations.key) },
  flags: { toAll: toggle("To every provider of that provider's region") },
  form: { ...from, ...to },
  prints: savedCellsView,
  async run({ crop, toAll, form }, { api, ask, print }) {
    if (toAll && form.to) throw new PlannerError('usage', 'Give either --to or --to-all.');
    const given: typeof form = await ask.form(toAll ? from : { ...from, ...to }, form);
    const { id, version, cropName, message } = await api.recommendations.find({
      provider: given.provider,
      reference: crop,
    });
    await ask.confirm(`Replace their recommendation for ${cropName} with "${message}"?`);
    const counts = await api.recommendations.apply({ id, version, providers: given.to, all: toAll });
    await print.saved(savedCellsView, counts, 'The board', savedCellsText(counts));
  },
});
