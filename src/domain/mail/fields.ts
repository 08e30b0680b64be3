import { isEmail, parsed } from '../field-kinds.ts';
import { type Field, Problem } from '../fields.ts';

export const securities = ['starttls', 'tls', 'none'] as const;
export type Security = (typeof securities)[number];

export interface Mailbox {
  name: string;
  address: string;
}

/** From `Name <address>`, or from an address alone. */
export function mailboxOf(text: string): Mailbox {
  const [, name = '', address = text] = /^([^<>]*)<([^<>]*)>$/.exec(text) ?? [];
  return { name: name.trim().replace(/^"(.*)"$/, '$1'), address };
}

export function senderField(label: string): Field<string> {
  return parsed({ label }, (text) =>
    text.length <= 255 && !/\p{Cc}/u.test(text) && isEmail(mailboxOf(text).address)
      ? text
      : new Problem('Write it like planner@example.com, or like "Planner <planner@example.com>".'),
  );
}
