import { tokenFields } from '../../domain/access/tokens.ts';
import { counted } from '../../domain/text.ts';
import { tokenView } from '../../resources/tokens.ts';
import { command } from '../kit/command.ts';
import { listFlags } from '../kit/list.ts';

export default command({
  description: "A super admin sees everybody's, and others their own. The tokens themselves are not kept.",
  examples: ['planner tokens list', 'planner tokens list --user planner@demo.example'],
  flags: { user: tokenFields.user, ...listFlags },
  prints: tokenView,
  async run({ user, limit, count }, { api, print }) {
    const tokens = await api.tokens.list({ user });
    if (count) return print.line(String(tokens.length));
    await print.list(tokenView, [tokens.slice(0, limit)]);
    print.note(`${counted(tokens.length, ...tokenView.noun)}.`);
  },
});
