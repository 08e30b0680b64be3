import { command } from '../kit/command.ts';
import { identityOf, identityView } from './view.ts';

export default command({
  examples: ['planner whoami', 'planner whoami --json --fields username,role'],
  prints: identityView,
  async run(_, { api, print, target }) {
    await print.record(identityView, identityOf(await api.auth.myAccount(), target()));
  },
});
