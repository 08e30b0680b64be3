import type { Api } from '../../api/client.ts';
import { passwordRule } from '../../domain/access/passwords.ts';
import { userFields } from '../../domain/access/users.ts';
import { asPlannerError, refuseIfAny } from '../../domain/errors.ts';
import type { InputOf } from '../../domain/fields.ts';
import { users } from '../../resources/users.ts';
import { command } from '../kit/command.ts';
import { formFile, submitForm } from '../kit/forms.ts';
import { withNewPassword } from '../kit/passwords.ts';
import { readJsonObject } from '../kit/read-input.ts';
import { passwordStdin } from '../kit/words.ts';

type Input = InputOf<typeof userFields>;

export default command({
  description: `A planner or serviceProvider needs one provider, and an accountManager at least one country. ${passwordRule}`,
  examples: [
    'printf %s "$PASSWORD" | planner users create --username ana@example.com --firstname Ana --lastname Example --role plannerApplicator --provider 4101 --password-stdin',
  ],
  flags: { passwordStdin, file: formFile },
  form: userFields,
  prints: users,
  async run({ form, file, passwordStdin: piped }, context) {
    const { api, ask, print, io } = context;
    const given: Input = { ...(file && (await readJsonObject(file, io))), ...form };
    // On a terminal the form is settled first, so that the password is typed once and last.
    const input = ask.interactive
      ? await submitForm(userFields, given, context, (draft) => checked(api, draft))
      : await ask.form(userFields, given);
    const source = {
      label: 'Password',
      flag: '--password-stdin',
      piped,
      given: piped ? undefined : given.newPassword?.toString(),
    };
    const user = await withNewPassword(context, source, (newPassword) => api.users.create({ ...input, newPassword }));
    await print.saved(users, user, `User ${user.username}`, 'created');
  },
});

/** Gives the form back if the service finds nothing wrong but its lack of a password. */
async function checked(api: Api, draft: Input): Promise<Input> {
  await api.users.create(draft, { dryRun: true }).catch((thrown: unknown) => {
    const error = asPlannerError(thrown);
    if (error.code !== 'invalid' || error.errors.length === 0) throw thrown;
    refuseIfAny(
      error.message,
      error.errors.filter(({ field }) => field !== 'newPassword'),
    );
  });
  return draft;
}
