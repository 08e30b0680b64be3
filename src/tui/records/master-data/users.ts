import type { User } from '../../../api/routes/users.ts';
import { fieldRoles, type Role, roleLabels } from '../../../domain/access/roles.ts';
import { fullName, needsProvider } from '../../../domain/access/users.ts';
import { users } from '../../../resources/users.ts';
import { type Column, joinText } from '../../../resources/view.ts';
import { confirmed, newPasswordFields } from '../../account/fields.ts';
import type { RecordDialogOptions } from '../../dialogs/record.ts';
import { formDialog } from '../../form/layers.tsx';
import type { Dialog } from '../../shell/layers.ts';
import { paragraph } from '../../text/wrap.ts';
import type { ListContext, ListDescription } from '../description.ts';
import { eachRow } from '../each-row.ts';
import { commandOn, recordList } from '../record-list.ts';
import { exportAction, importAction } from './transfer.ts';

const manyProviders: Role[] = ['coordinator', 'technicalManager', 'plannerApplicator', 'applicator'];
const passwordsMatch = confirmed('Must match the previous entry');

function stateOf({ enabled, blockedByPassword }: User): string {
  return joinText(', ', !enabled && 'disabled', blockedByPassword && 'blocked') || 'enabled';
}

/** Enabled and Blocked are one column, so that 80 cells hold both. */
const columns: Column<User>[] = [
  { header: 'Email', text: (user) => user.username, sort: 'username', shrinks: true },
  { header: 'Name', text: fullName, sort: 'lastname', shrinks: true },
  { header: 'Role', text: ({ role }) => roleLabels[role] },
  {
    header: 'State',
    text: stateOf,
    sort: 'enabled',
    tone: (user) => (stateOf(user) === 'enabled' ? undefined : 'bad'),
  },
  ...users.columns.filter(({ optional }) => optional),
];

async function userForm(item: User | undefined, { shell }: ListContext<User>): Promise<RecordDialogOptions<User>> {
  const choices = await shell.session.api.account.allowedRoles();
  return {
    values: { enabled: true },
    fields(values) {
      const role = values.role as Role;
      return {
        role: { choices, labels: roleLabels },
        providers: needsProvider.includes(role)
          ? { many: false, required: true }
          : manyProviders.includes(role) && { label: 'Providers' },
        countryCodes: role === 'accountManager' && {
          label: 'Countries',
          help: undefined,
          required: true,
          missing: 'There needs to be at least one country selected!',
        },
        licenseNumber: fieldRoles.includes(role) && {},
      };
    },
    ...(!item && { extra: { fields: newPasswordFields }, check: passwordsMatch }),
    said: ({ username }) => `${item ? 'User saved' : 'User created'}: ${username}`,
  };
}

function passwordDialog(user: User, { shell, changed }: ListContext<User>): Dialog {
  return formDialog(shell, {
    title: `Set the password of ${user.username}`,
    intro: (width) => paragraph('The user is unlocked, and their sessions and named tokens end.', width),
    disposable: true,
    sections: [{ fields: newPasswordFields }],
    check: passwordsMatch,
    send: ({ newPassword }) => shell.session.api.users.update({ id: user.id, newPassword: String(newPassword) }),
    sent(saved) {
      const warnings = saved.enabled ? [] : ['They are disabled, and cannot sign in until they are enabled.'];
      changed(saved);
      shell.done(`The password of ${saved.username} was set`, ['users', 'set-password', saved.username], warnings);
    },
  });
}

export function userList(): ListDescription<User> {
  const { filters } = users;
  return recordList(users, {
    columns,
    filters: { ...filters, role: { ...filters.role, labels: roleLabels } },
    effects: { disable: 'Their sessions end, and they cannot sign in.' },
    form: userForm,
    actions: {
      unlock: eachRow({
        verb: 'unlock',
        done: 'unlocked',
        help: 'Unlock users',
        right: 'users.edit',
        whyNot: ({ blockedByPassword }) => !blockedByPassword && 'The user is not blocked.',
        send: async (api, user) => (await api.users.unlock({ users: [user.id] }))[0] ?? user,
        command: (items) => commandOn(users, ['users', 'unlock'], items),
      }),
      setPassword: {
        help: "Set the user's password",
        right: 'users.edit',
        writes: true,
        onRow: (user, list) => list.shell.showDialog(passwordDialog(user, list)),
      },
      importList: importAction('users'),
      exportList: exportAction('users', 'users'),
    },
  });
}
