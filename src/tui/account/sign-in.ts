import type { Session as Opened } from '../../api/routes/auth.ts';
import { appVersion } from '../../build-info.ts';
import { can, requirePlannerRight } from '../../domain/access/rights.ts';
import { passwordWarning, resetCodeMinutes } from '../../domain/access/sign-in.ts';
import { accountFields } from '../../domain/access/users.ts';
import { asPlannerError, PlannerError } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import { confirmDialog } from '../dialogs/confirm.ts';
import type { FormFields, Values } from '../form/fields.ts';
import { type FormLayerOptions, formDialog, formScreen } from '../form/layers.tsx';
import { readOnlyRefusal } from '../keys/binding.ts';
import { openOrdersOf } from '../screens/orders.tsx';
import type { Action, Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { paragraph } from '../text/wrap.ts';
import { confirmed, newPasswordFields, secret } from './fields.ts';

const mismatch = confirmed("The passwords don't match");
const rememberMe = field.boolean({ label: 'Remember me', help: 'stay signed in for 30 days, not 12 hours' });

function resetDialog(shell: Shell, intro: string): Dialog {
  return formDialog(shell, {
    title: 'Set a new password',
    verb: 'set',
    disposable: true,
    intro: (width) => paragraph(intro, width),
    sections: [{ fields: { code: field.text({ label: 'Code in the mail', required: true }), ...newPasswordFields } }],
    check: mismatch,
    send: ({ code, newPassword }) =>
      shell.place.api.auth.resetPassword({ code: String(code).trim(), newPassword: String(newPassword) }),
    sent: () => shell.done('Your password was changed. Sign in with it.', ['account', 'reset-password']),
  });
}

function forgotDialog(shell: Shell, username: unknown): Dialog {
  return formDialog(shell, {
    title: 'Forgot password',
    verb: 'send',
    disposable: true,
    intro: (width) => paragraph('Instructions will be sent by email.', width),
    sections: [{ fields: { username: accountFields.username } }],
    values: { username },
    send: (input) => shell.place.api.auth.requestReset({ username: String(input.username).trim() }),
    sent({ message }, { model }) {
      shell.showDialog(
        resetDialog(shell, `${message}, if that is a user's email. The code works for ${resetCodeMinutes} minutes.`),
      );
      shell.done(undefined, ['account', 'forgot-password', String(model.values.username)]);
    },
  });
}

/** With `username`, only that user can sign in. An expired password makes the form ask for a new one. */
function signInForm(shell: Shell, username?: string): FormLayerOptions<Opened> {
  const { api, keeper, profile } = shell.place;
  /** The email whose password has expired. */
  let expired: unknown;
  const isExpired = (values: Values): boolean => expired !== undefined && values.username === expired;

  function fields(values: Values): FormFields {
    const readOnly = username && "The open screens are this user's. Log out to sign in as another.";
    const renewal = { ...newPasswordFields, confirmation: { ...newPasswordFields.confirmation, submits: true } };
    return {
      username: { ...accountFields.username, readOnly },
      password: { ...secret('Password'), submits: !isExpired(values) },
      ...(isExpired(values) && renewal),
      rememberMe: { ...rememberMe, submits: true },
    };
  }

  function open(input: Values): Promise<Opened> {
    const credentials = {
      username: String(input.username).trim(),
      password: String(input.password),
      rememberMe: Boolean(input.rememberMe),
    };
    if (!isExpired(input)) return api.auth.signIn(credentials);
    if (keeper?.dryRun) throw readOnlyRefusal(profile);
    return api.auth.renewPassword({ ...credentials, newPassword: String(input.newPassword) });
  }

  const known = username ?? keeper?.username;
  return {
    verb: 'sign in',
    disposable: true,
    sections: (values) => [{ fields: fields(values) }],
    values: { username: known, rememberMe: true },
    focus: known ? 'password' : 'username',
    check: mismatch,
    actions: ({ model }) => ({
      forgotPassword: () => shell.showDialog(forgotDialog(shell, model.values.username)),
      enterCode: () => shell.showDialog(resetDialog(shell, 'Type or paste the code that was mailed to you.')),
    }),
    async send(input) {
      const session = await open(input).catch((thrown: unknown) => {
        const { errorCode, message } = asPlannerError(thrown);
        if (errorCode !== 'credentialsExpired') throw thrown;
        expired = input.username;
        throw new PlannerError('invalid', 'Your password has expired.', {
          errors: [{ field: 'newPassword', message }],
        });
      });
      if (!can(session.role, 'planner')) await keeper?.discard(session.token);
      requirePlannerRight(session.role);
      await keeper?.opened(session);
      return session;
    },
  };
}

function welcome(shell: Shell, { username, passwordExpiresAt }: Opened): void {
  const warning = passwordWarning(passwordExpiresAt, new Date());
  shell.done(`Signed in as ${username}`, ['login', '--username', username], warning ? [warning] : []);
}

/** Replaces everything on the screen. `next` runs once the orders are open. */
export function showSignIn(shell: Shell, next?: Action): void {
  shell.dispatch({ type: 'userChanged', account: undefined });
  const title = `Sign in to ${shell.place.profile} · planner ${appVersion}`;
  async function sent(account: Opened): Promise<void> {
    shell.dispatch({ type: 'userChanged', account });
    await openOrdersOf(shell);
    await next?.();
    welcome(shell, account);
  }
  shell.open(formScreen(shell, { ...signInForm(shell), title, sent }));
}

const askingAgain = new WeakSet<object>();

/** Over whatever is open, which stays as it is. */
export function askToSignInAgain(shell: Shell): void {
  const { account, layers } = shell.state;
  if (!account || !shell.place.keeper || layers.some((layer) => askingAgain.has(layer))) return;
  const dialog = formDialog(shell, {
    ...signInForm(shell, account.username),
    title: 'Your session has ended',
    intro: (width) => paragraph('Sign in again to go on. Nothing that you typed is lost.', width),
    sent(session) {
      shell.dispatch({ type: 'accountRead', account: session });
      welcome(shell, session);
      return shell.screens.at(-1)?.actions().refresh?.();
    },
  });
  askingAgain.add(dialog);
  shell.dropTypedAhead();
  shell.showDialog(dialog);
}

export function logOut(shell: Shell): void | Promise<void> {
  async function confirm(): Promise<void> {
    await shell.place.keeper?.signOut();
    showSignIn(shell);
    shell.done('You are logged out', ['logout']);
  }
  if (!shell.unsaved) return confirm();
  shell.showDialog(
    confirmDialog(shell, { title: 'Log out?', text: 'A form has changes that are not saved.', confirm }),
  );
}
