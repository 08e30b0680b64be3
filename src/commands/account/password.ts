import { passwordRule } from '../../domain/access/passwords.ts';
import { command } from '../kit/command.ts';
import { pipedSecrets, withNewPassword } from '../kit/passwords.ts';
import { toggle } from '../kit/words.ts';
import { updateStoredSession } from './stored-session.ts';
import { identityOf, identityView } from './view.ts';

const flag = '--password-stdin';

export default command({
  description: `Your other sessions end; your named tokens go on. ${passwordRule} It must differ from your last three.`,
  examples: ['planner account password', `printf '%s\\n' "$OLD" "$NEW" | planner account password --password-stdin`],
  flags: { passwordStdin: toggle('Read the old and the new password from standard input, one a line') },
  prints: identityView,
  async run({ passwordStdin: piped }, context) {
    const { api, ask, print, target } = context;
    const [old, given] = piped ? await pipedSecrets(context, flag, ['the old password', 'the new password']) : [];
    const oldPassword = old ?? (await ask.secret('Old password', { flag }));
    const me = await withNewPassword(context, { flag, given }, (newPassword) =>
      api.account.changePassword({ oldPassword, newPassword }),
    );
    const isStored = await updateStoredSession(context, me);
    await print.saved(identityView, identityOf(me, target()), 'Your password', 'changed');
    if (me.token && !isStored && !print.isDryRun) {
      print.warn('The password or session token in your environment no longer works.');
    }
  },
});
