import * as field from '../field-kinds.ts';
import { type Field, type FieldOptions, Problem } from '../fields.ts';

const mostEmails = 10;

/** Addresses with commas between them, or a list. `kind` completes "More than 10 ... provided". */
export function emailList(kind: string, options: FieldOptions): Field<string[], 'text', true> {
  const list = field.many(field.email({ help: `at most ${mostEmails}`, ...options }));
  return {
    ...list,
    read(raw) {
      const emails = list.read(raw);
      if (emails instanceof Problem) return new Problem('One or more emails are invalid');
      return emails.length > mostEmails ? new Problem(`More than ${mostEmails} ${kind} provided`) : emails;
    },
  };
}
