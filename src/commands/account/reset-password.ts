import * as z from 'zod';
import { passwordRule } from '../../domain/access/passwords.ts';
import type { View } from '../../resources/view.ts';
import { command } from '../kit/command.ts';
import { pipedSecrets, withNewPassword } from '../kit/passwords.ts';
import { toggle } from '../kit/words.ts';
import { atService, urlFlag } from './signed-out.ts';

const flag = '--password-stdin';

const reset: View<{ username: string }> = {
  noun: ['user', 'users'],
  schema: z.object({ username: z.string() }),
  columns: [],
};

export default command({
  description: `"planner account forgot-password" mails the code. Your sessions and named tokens end. ${passwordRule}`,
  examples: [
    'planner account reset-password',
    `printf '%s\\n' "$CODE" "$NEW" | planner account reset-password --password-stdin`,
  ],
  flags: {
    url: urlFlag,
    passwordStdin: toggle('Read the code and the new password from standard input, one a line'),
  },
  prints: reset,
  run: ({ url, passwordStdin: piped }, context) =>
    atService(url, context, async (api, target) => {
      const { ask, print } = context;
      const [mailed, given] = piped ? await pipedSecrets(context, flag, ['the code', 'the new password']) : [];
      const code = mailed ?? (await ask.text('The code in the mail', { flag }));
      const user = await withNewPassword(context, { flag, given }, (newPassword) =>
        api.auth.resetPassword({ code, newPassword }),
      );
      await print.saved(reset, user, `The password of ${user.username}`, 'changed');
      if (target.kind === 'service' && !print.isDryRun)
        print.note(`Sign in with "planner login${url ? ` --url ${url}` : ''}".`);
    }),
});
