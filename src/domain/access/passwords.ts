import { characterCount } from '../text.ts';

export const longestPassword = 256;

export const weakPasswordMessage = "The password doesn't meet the security requirements";
export const passwordRule =
  'A password has 8 to 256 characters, with an upper-case letter, a lower-case letter, a digit and a special character, and no spaces.';

export function isStrongPassword(password: string): boolean {
  const length = characterCount(password);
  const kinds = [/\p{Lu}/u, /\p{Ll}/u, /\p{Nd}/u, /[^\p{L}\p{N}]/u];
  return length >= 8 && length <= longestPassword && !/\s/.test(password) && kinds.every((kind) => kind.test(password));
}
