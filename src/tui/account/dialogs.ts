import { appBuildDate, appName, appVersion } from '../../build-info.ts';
import { roleField, roleLabels } from '../../domain/access/roles.ts';
import { accountFields } from '../../domain/access/users.ts';
import { detailLines } from '../components/details.ts';
import { flagsOf } from '../form/command.ts';
import type { Values } from '../form/fields.ts';
import { formDialog } from '../form/layers.tsx';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { confirmed, newPasswordFields, secret } from './fields.ts';

export function accountDialog(shell: Shell): Dialog {
  const { api, keeper, account } = shell.session;
  const { username, firstname, lastname } = account;
  const role = { ...roleField, labels: roleLabels, readOnly: 'Only a super admin changes a role.' };
  const password = { ...secret('Your password'), help: 'changing the email needs it' };
  const changesEmail = (values: Values): boolean => String(values.username).trim().toLowerCase() !== username;
  return formDialog(shell, {
    title: 'My account',
    sections: (values) => [{ fields: { ...accountFields, ...(changesEmail(values) && { password }), role } }],
    values: { username, firstname, lastname, role: account.role },
    focus: 'firstname',
    send: (input) => api.account.update(input),
    async sent(saved, { model }) {
      shell.dispatch({ type: 'accountRead', account: saved });
      if (saved.username !== username) await keeper?.renewed(saved);
      const flags = flagsOf(accountFields, model.values, Object.keys(model.changes())) ?? [];
      if (flags.length === 0) shell.done('Your account was left as it is');
      else shell.done('Your account was changed', ['account', 'edit', ...flags]);
    },
  });
}

export function passwordDialog(shell: Shell): Dialog {
  const { api, keeper } = shell.session;
  return formDialog(shell, {
    title: 'Change password',
    disposable: true,
    sections: [{ fields: { oldPassword: secret('Old password'), ...newPasswordFields } }],
    check: confirmed('Must match the previous entry'),
    send: ({ oldPassword, newPassword }) =>
      api.account.changePassword({ oldPassword: String(oldPassword), newPassword: String(newPassword) }),
    async sent(account) {
      await keeper?.renewed(account);
      shell.dispatch({ type: 'accountRead', account });
      shell.done('Your password was changed, and your other sessions have ended', ['account', 'password']);
    },
  });
}

export function aboutDialog(shell: Shell): Dialog {
  const { service } = shell.place;
  const lines = [
    { label: 'Application', text: appName },
    { label: 'Version', text: appVersion },
    { label: 'Build date', text: appBuildDate },
    { label: 'Environment', text: service.buildEnv },
    { label: 'Service version', text: service.appVersion },
  ];
  return { title: 'About', actions: () => ({}), lines: ({ width }) => detailLines([{ lines }], width) };
}
