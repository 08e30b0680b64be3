import * as field from '../field-kinds.ts';
import { endsSoon } from './sign-in.ts';

export const usualTokenDays = 365;

export const tokenFields = {
  name: field.text({ label: "The token's name", placeholder: 'NAME', max: 64, required: true }),
  user: field.email({ label: 'Whose token', help: "another user's is for a super admin" }),
  readOnly: field.boolean({ label: 'It can read, and change nothing' }),
  expires: field.integer({
    label: 'Days until it ends',
    help: `${usualTokenDays} by default`,
    placeholder: 'DAYS',
    min: 1,
    max: 3650,
  }),
};

export function tokenWarning({ name, expiresAt }: { name: string; expiresAt: string }, now: Date): string | undefined {
  if (!endsSoon(expiresAt, now)) return undefined;
  return `The token "${name}" ends on ${expiresAt.slice(0, 10)}. Sign in and make another with "planner tokens create".`;
}
