import { passwordRefusal, passwordRule } from '../../domain/access/passwords.ts';
import { users } from '../../resources/users.ts';
import { command } from '../kit/command.ts';
import { withNewPassword } from '../kit/passwords.ts';
import { passwordStdin, word } from '../kit/words.ts';

export default command({
  description: `The user is unlocked, and their sessions and named tokens end. ${passwordRule} It must differ from their last three.`,
  examples: ['printf %s "$PASSWORD" | planner users set-password planner@demo.example --password-stdin'],
  args: { reference: word(users.key) },
  flags: { passwordStdin },
  prints: users,
  async run({ reference, passwordStdin: piped }, context) {
    const { api, print } = context;
    const { id } = await api.users.find({ reference });
    const user = await withNewPassword(context, { flag: '--password-stdin', piped }, async (newPassword) => {
      // The service takes an empty one to mean "keep it".
      if (newPassword === '') throw passwordRefusal('emptyNewPasswordError');
      return api.users.update({ id, newPassword });
    });
    await print.saved(users, user, `The password of ${user.username}`, 'set');
    if (!user.enabled) print.warn(`${user.username} is disabled. "planner users enable" lets them sign in.`);
  },
});
