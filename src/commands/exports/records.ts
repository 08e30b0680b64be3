import type { Api } from '../../api/client.ts';
import { accountManagerRecord } from '../../api/routes/account-managers.ts';
import { contactRecord } from '../../api/routes/contacts.ts';
import { customerRecord } from '../../api/routes/customers.ts';
import { roomRecord } from '../../api/routes/rooms.ts';
import { userRecord } from '../../api/routes/users.ts';
import type { Fields } from '../../domain/fields.ts';
import { kebabCase } from '../../domain/text.ts';
import { type Command, command } from '../kit/command.ts';
import { readTyped } from '../kit/flags.ts';
import { exportedFile, exportFlags, saveExport } from './save.ts';

type Name = Exclude<keyof Api['recordExports'], `${string}Link`>;

function exportCommand(
  name: Name,
  { noun, filters: listed }: { noun: [string, string]; filters: Fields },
  description: string,
  filtered: string,
): Command {
  const words = `planner exports ${kebabCase(name)}`;
  const filters: Fields = { ...listed, ...(listed.region && { region: { ...listed.region, help: 'all by default' } }) };
  return command({
    description,
    examples: [`${words} --out ${kebabCase(name)}.xlsx`, `${words} ${filtered} --out ${kebabCase(name)}.csv`],
    flags: exportFlags,
    form: filters,
    filters: true,
    prints: exportedFile,
    async run({ form, out, allowEmpty }, context) {
      readTyped(filters, form);
      await saveExport(context, { out, noun, filters, form }, (options) =>
        context.api.recordExports[name]({ ...form, ...options, allowEmpty }),
      );
    },
  });
}

const again = (kind: string): string => `Change the file, and "planner imports ${kind}" takes it back.`;

export const rooms = exportCommand('rooms', roomRecord, again('rooms'), '--provider 4101 --enabled');
export const users = exportCommand('users', userRecord, `It holds no password. ${again('users')}`, '--role planner');
export const contacts = exportCommand(
  'contacts',
  contactRecord,
  `Each row also has its customer's emails and payer. ${again('contacts')}`,
  '--country IT',
);
export const accountManagers = exportCommand(
  'accountManagers',
  accountManagerRecord,
  `A manager has a row for each determination. ${again('account-managers')}`,
  '--enabled',
);
export const customers = exportCommand(
  'customers',
  customerRecord,
  'It covers every region within your reach, unless a filter says otherwise.',
  '--country IT --enabled',
);
