import { matchFields } from '../api/routes/determinations.ts';
import { accountManagers } from '../resources/account-managers.ts';
import { determinations } from '../resources/determinations.ts';
import { command, group } from './kit/command.ts';
import { recordCommands } from './kit/records/index.ts';

const rules = group(
  recordCommands('account-managers determinations', determinations, {
    list: '--sold-to 700001',
    key: '7',
    create: '--manager 9001 --sold-to 700001 --product SMARTFRESH',
    edit: '--manager 9002',
  }),
);

const match = command({
  description: 'The most specific determination wins: a ship-to counts most, then a sold-to, then a product.',
  examples: ['planner account-managers match --product SMARTFRESH --sold-to 700001'],
  form: matchFields,
  filters: true,
  prints: determinations,
  async run({ form }, { api, ask, print }) {
    await print.record(determinations, await api.determinations.match(await ask.form(matchFields, form)));
  },
});

export default group({
  ...recordCommands('account-managers', accountManagers, {
    list: '--enabled',
    key: '9020',
    create: '--number 9020 --name "Eva Rossi" --email eva@example.com',
    edit: '--email eva.rossi@example.com',
  }),
  determinations: { summary: 'Which account manager a new order gets', load: async () => ({ default: rules }) },
  match: { summary: 'Show the determination that a new order would follow', load: async () => ({ default: match }) },
});
