import { accountFields } from '../../domain/access/users.ts';
import { command } from '../kit/command.ts';
import { passwordStdin } from '../kit/words.ts';
import { updateStoredSession } from './stored-session.ts';
import { identityOf, identityView } from './view.ts';

export default command({
  description: 'Changing the email needs your password. Only a super admin changes a role, with "planner users edit".',
  examples: [
    'planner account edit --firstname Ana --lastname Example',
    'printf %s "$PASSWORD" | planner account edit --username ana@example.org --password-stdin',
  ],
  flags: { passwordStdin },
  form: accountFields,
  prints: identityView,
  async run({ form, passwordStdin: piped }, context) {
    const { api, ask, print, target } = context;
    const before = await api.auth.myAccount();
    const changes = Object.keys(form).length > 0 ? form : await ask.changes(accountFields, before);
    const email = String(changes.username ?? '')
      .trim()
      .toLowerCase();
    const changesEmail = email !== '' && email !== before.username;
    const password = changesEmail ? await ask.secret('Your password', { flag: '--password-stdin', piped }) : undefined;
    const { username, firstname, lastname } = before;
    const me = await api.account.update({ username, firstname, lastname, ...changes, password });
    if (changesEmail) await updateStoredSession(context, me);
    const done = me.version === before.version ? 'left as it is' : 'changed';
    await print.saved(identityView, identityOf(me, target()), 'Your account', done);
  },
});
