import { type FieldError, PlannerError } from '../errors.ts';
import { requiredMessage } from '../fields.ts';
import { characterCount } from '../text.ts';

export const longestPassword = 256;
/** A new password differs from this many, the current one included. */
export const rememberedPasswords = 3;

const weakPasswordMessage = "The password doesn't meet the security requirements";
export const passwordRule =
  'A password has 8 to 256 characters, with an upper-case letter, a lower-case letter, a digit and a special character, and no spaces.';

export function isStrongPassword(password: string): boolean {
  const length = characterCount(password);
  const kinds = [/\p{Lu}/u, /\p{Ll}/u, /\p{Nd}/u, /[^\p{L}\p{N}]/u];
  return length >= 8 && length <= longestPassword && !/\s/.test(password) && kinds.every((kind) => kind.test(password));
}

/** By the spec's `errorCode`. */
const faults = {
  emptyNewPasswordError: requiredMessage,
  formatPasswordError: `${weakPasswordMessage}. ${passwordRule}`,
  samePasswords: 'The new password is the same as the old one.',
  passwordHistoryError: `The new password must differ from the last ${rememberedPasswords} passwords.`,
  oldPasswordError: 'The old password is incorrect',
  unknownPasswordError: 'The password cannot be changed, please refresh the page and try again',
};
export type PasswordFault = keyof typeof faults;

/** What is wrong with a new password, as far as it shows by itself. */
export function passwordFault(password: string): PasswordFault | undefined {
  if (password === '') return 'emptyNewPasswordError';
  return isStrongPassword(password) ? undefined : 'formatPasswordError';
}

export function passwordError(fault: PasswordFault): FieldError {
  return { field: fault === 'oldPasswordError' ? 'oldPassword' : 'newPassword', message: faults[fault] };
}

const forgottenHint =
  'If you forgot it or never had one, use "planner account forgot-password", or as a super admin "planner users set-password".';

export function passwordRefusal(fault: PasswordFault): PlannerError {
  return new PlannerError('invalid', 'The password was not changed.', {
    errorCode: fault,
    errors: [passwordError(fault)],
    hint: fault === 'oldPasswordError' ? forgottenHint : undefined,
  });
}
