import * as z from 'zod';
import { resetCodeMinutes } from '../../domain/access/sign-in.ts';
import { accountFields } from '../../domain/access/users.ts';
import { refuseIfAny } from '../../domain/errors.ts';
import { readFields } from '../../domain/fields.ts';
import { describeTarget } from '../../profiles/target.ts';
import type { View } from '../../resources/view.ts';
import { command } from '../kit/command.ts';
import { word } from '../kit/words.ts';
import { atService, urlFlag } from './signed-out.ts';

const requested: View<{ username: string }> = {
  noun: ['request', 'requests'],
  schema: z.object({ username: z.string() }),
  columns: [],
};

export default command({
  description: `The code works once, within ${resetCodeMinutes} minutes. The answer is the same whether or not the email is a user's.`,
  examples: [
    'planner account forgot-password ana@example.com',
    'planner account forgot-password ana@example.com --url https://planner.example.com',
  ],
  args: { email: { ...word({ label: 'Your email', placeholder: 'EMAIL' }), optional: true } },
  flags: { username: word({ label: 'Your email, as "login" takes it', placeholder: 'EMAIL' }), url: urlFlag },
  prints: requested,
  run: ({ email, username: flagged, url }, context) =>
    atService(url, context, async (api, target) => {
      const { ask, print, globals } = context;
      const username = email ?? flagged ?? (await ask.text('Email', { flag: '--username EMAIL' }));
      refuseIfAny('No mail was sent.', readFields({ username: accountFields.username }, { username }).errors);
      print.target(describeTarget(target));
      // The route has no dry run, since each request counts towards its limit.
      const answer = globals.dryRun
        ? await api.info.get().then(() => undefined)
        : await api.auth.requestReset({ username });
      await print.saved(requested, { username }, `A reset code for ${username}`, 'requested');
      if (!answer) return;
      const next = `planner account reset-password${url ? ` --url ${url}` : ''}`;
      print.note(`${answer.message}, if that is a user's email. Give its code to "${next}".`);
    }),
});
