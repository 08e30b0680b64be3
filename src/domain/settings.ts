import { layoutField } from './exports/layouts.ts';
import * as field from './field-kinds.ts';
import { type Field, Problem } from './fields.ts';
import { hostField } from './hosts.ts';
import { hostKeyField, urlField } from './jobs/setting-fields.ts';
import { securities, senderField } from './mail/fields.ts';

interface Setting<Value> {
  field: Field<Value>;
  initial: Value;
  secret?: true;
}

const setting = <Value>(kind: Field<Value>, initial: NoInfer<Value>): Setting<Value> => ({ field: kind, initial });

const optional = <Value>(kind: Field<Value>): Setting<Value | null> => ({ field: kind, initial: null });

const longestSecret = 16_384;

/** It is kept exactly as given, and never shown again. */
function secret(label: string): Setting<string | null> {
  const read = (raw: unknown): string | Problem =>
    String(raw).length > longestSecret ? new Problem(`Must be at most ${longestSecret} characters.`) : String(raw);
  return { ...optional({ ...field.text({ label }), read }), secret: true };
}

/** How an SFTP server is reached and signed in to, under `prefix.host` and so on. */
function sftpSettings<const Prefix extends string>(prefix: Prefix, server: string) {
  const own = {
    host: optional(hostField(server, 'sftp.example.com')),
    port: setting(field.integer({ label: 'Its port', min: 1, max: 65_535 }), 22),
    hostKey: optional(hostKeyField("Its host key's fingerprint, SHA256:...")),
    user: optional(field.text({ label: 'The user that signs in to it' })),
    password: secret("That user's password"),
    privateKey: secret("Or that user's private key"),
    passphrase: secret("That key's passphrase"),
  };
  const entries = Object.entries(own).map(([key, each]) => [`${prefix}.${key}`, each]);
  return Object.fromEntries(entries) as { [Key in keyof typeof own as `${Prefix}.${Key}`]: (typeof own)[Key] };
}

export const reopenLevels = ['admin', 'superAdmin'] as const;

export const settings = {
  ...sftpSettings('afic', 'The SFTP server that gets the AFIC export'),
  'afic.folder': setting(field.text({ label: 'The folder on it, made if missing' }), '.'),
  buildEnv: setting(field.text({ label: 'The name of this environment, such as production or staging' }), 'production'),
  'checklist.overdueDays': setting(
    field.integer({ label: 'Days after its last appointment that a checklist is overdue', min: 1, max: 365 }),
    3,
  ),
  'doses.strict': setting(
    field.boolean({ label: 'Refuse to release an order whose dose is a sample or assumed' }),
    true,
  ),
  'exports.columns.all': optional(layoutField('all')),
  'exports.columns.syracuse': optional(layoutField('syracuse')),
  'exports.columns.invoicing': optional(layoutField('invoicing')),
  'exports.columns.sap': optional(layoutField('sap')),
  'exports.columns.ads': optional(layoutField('ads')),
  'inbox.folder': optional(field.text({ label: 'The folder that SAP extracts arrive in', max: 1000 })),
  ...sftpSettings('inbox', 'The SFTP server of that folder, if it is not on this machine'),
  'inbox.settleSeconds': setting(
    field.integer({ label: 'Seconds that a new extract must stay unchanged', max: 3600 }),
    10,
  ),
  'inbox.staleHours': setting(field.integer({ label: 'Hours after which an extract is stale', min: 1 }), 48),
  'integrations.timeoutSeconds': setting(
    field.integer({ label: 'Seconds to wait for an SFTP server or a sync URL', min: 1, max: 240 }),
    30,
  ),
  'mail.host': optional(hostField('The SMTP server; without one, mail stays in the outbox', 'smtp.example.com')),
  'mail.port': optional(
    field.integer({ label: 'Its port, if not 587 (starttls), 465 (tls) or 25 (none)', min: 1, max: 65_535 }),
  ),
  'mail.security': setting(field.choice(securities, { label: 'Its encryption: starttls, tls or none' }), 'starttls'),
  'mail.user': optional(field.text({ label: 'The user that signs in to it' })),
  'mail.password': secret("That user's password"),
  'mail.sender': optional(senderField('Whom mail is from, such as "Planner <planner@example.com>"')),
  'mail.keepDays': setting(
    field.integer({ label: 'Days that the outbox keeps a mail after its end', min: 1, max: 3650 }),
    90,
  ),
  'orderSync.url': optional(urlField('Where the order sync posts an order')),
  'orderSync.token': secret('Its bearer token'),
  'password.expiryDays': setting(field.integer({ label: 'Days until a password expires; 0 for never', max: 3650 }), 90),
  'requests.perMinute': setting(
    field.integer({ label: 'Requests that a user, or an address without a token, may make in a minute', min: 100 }),
    60_000,
  ),
  'signIn.blockAfter': setting(field.integer({ label: 'Wrong passwords in a row that block a user', min: 1 }), 5),
  'signIn.addressLimit': setting(
    field.integer({ label: 'Failed sign-ins that an address has in 5 minutes', min: 1 }),
    50,
  ),
  'signIn.trustedProxies': setting(
    field.integer({ label: 'Proxies in front that add to X-Forwarded-For', max: 10 }),
    0,
  ),
  'strella.url': optional(urlField('Where the Strella sync posts an order')),
  'strella.token': secret('Its bearer token'),
  'reopen.cancelled': setting(field.choice(reopenLevels, { label: 'Who reopens a cancelled order' }), 'admin'),
  'reopen.completed': setting(field.choice(reopenLevels, { label: 'Who reopens a completed order' }), 'superAdmin'),
};

export type SettingKey = keyof typeof settings;
export type Settings = { [K in SettingKey]: (typeof settings)[K]['initial'] };
export const settingKeys = Object.keys(settings) as SettingKey[];

export function isSecretSetting(key: string): boolean {
  return settingKeys.some((known) => known === key && settings[known].secret);
}

/** Every setting's value, from the text that was stored for those that were set. */
export function readSettings(stored: ReadonlyMap<string, string>): Settings {
  const entries = settingKeys.map((key) => {
    const value = stored.has(key) ? settings[key].field.read(stored.get(key)) : settings[key].initial;
    return [key, value instanceof Problem ? settings[key].initial : value];
  });
  return Object.fromEntries(entries) as Settings;
}
