import { tokenFields } from '../../domain/access/tokens.ts';
import { tokenView } from '../../resources/tokens.ts';
import { command } from '../kit/command.ts';

export default command({
  description: 'Tokens that were made with it end too.',
  examples: ['planner tokens revoke nightly-import', 'planner tokens revoke ci --user reporter@demo.example'],
  args: { name: tokenFields.name },
  flags: { user: tokenFields.user },
  prints: tokenView,
  async run({ name, user }, { api, print }) {
    const token = await api.tokens.revoke({ name, user });
    await print.saved(tokenView, token, `The token "${token.name}" of ${token.user}`, 'revoked');
  },
});
