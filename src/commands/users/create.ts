import { passwordRule } from '../../domain/access/passwords.ts';
import { userFields } from '../../domain/access/users.ts';
import { users } from '../../resources/users.ts';
import { command } from '../kit/command.ts';
import { passwordStdin } from '../kit/words.ts';

export default command({
  description: passwordRule,
  examples: [
    'planner users create --username ana@example.com --firstname Ana --lastname Example --role plannerApplicator --provider 4101 --password-stdin',
  ],
  flags: { passwordStdin },
  form: userFields,
  prints: users,
  async run({ form, passwordStdin: piped }, { api, ask, print }) {
    const input = await ask.form(userFields, form);
    const newPassword = await ask.secret('Password', { flag: '--password-stdin', piped, isNew: true });
    const user = await api.users.create({ ...input, newPassword });
    await print.saved(users, user, `User ${user.username}`, 'created');
  },
});
