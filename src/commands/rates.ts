import { rateItems } from '../resources/rate-items.ts';
import { rates } from '../resources/rates.ts';
import { group } from './kit/command.ts';
import { confirmEntry } from './kit/records/confirm.ts';
import { recordCommands } from './kit/records/index.ts';

const items = group({
  ...recordCommands('rates items', rateItems, {
    list: '--formulation POUCHES',
    key: '"Apples, late"',
    create: '--formulation POUCHES --grams-per-m3 0.06 --name "Apples, late"',
    edit: '--grams-per-m3 0.065',
  }),
  confirm: confirmEntry(rateItems, {
    summary: 'Vouch for sample rate items, in every country that uses them',
    description: 'For one country alone, use "planner rates confirm".',
    examples: ['planner rates items confirm "Sample APPLE POUCHES HIGH"'],
    call: (api) => api.rateItems.confirm,
  }),
});

export default group({
  ...recordCommands('rates', rates, {
    list: '--country IT',
    key: 'APPLE --country IT',
    create: 'BLUEBERRY --country IT --pouches-low 0.02 --pouches-high 0.04',
    edit: '--pouches-high 0.06 --smarttabs false',
  }),
  confirm: confirmEntry(rates, {
    summary: 'Vouch for the sample rates of crops in one country',
    description:
      'It covers every formulation and level that "planner rates show" lists. Other countries keep their samples.',
    examples: ['planner rates confirm APPLE PEAR --country IT'],
    call: (api) => api.rates.confirm,
  }),
  items: {
    summary: 'Named doses, which several crops and countries can share',
    load: async () => ({ default: items }),
  },
});
