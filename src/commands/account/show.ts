import { passwordWarning } from '../../domain/access/sign-in.ts';
import { tokenWarning } from '../../domain/access/tokens.ts';
import { command } from '../kit/command.ts';
import { identityOf, identityView } from './view.ts';

export default command({
  description: 'It warns 14 days before the token or the password that you came with ends.',
  examples: ['planner account show'],
  prints: identityView,
  async run(_, { api, print, target }) {
    const me = await api.auth.myAccount();
    await print.record(identityView, identityOf(me, target()));
    if (target().kind === 'embedded') return;
    const now = new Date();
    const warning = me.namedToken ? tokenWarning(me.namedToken, now) : passwordWarning(me.passwordExpiresAt, now);
    if (warning) print.warn(warning);
  },
});
