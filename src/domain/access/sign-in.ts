import { daysAfter } from '../days.ts';
import { PlannerError } from '../errors.ts';
import { counted } from '../text.ts';

export const sessionDays = { plain: 0.5, remembered: 30 };
export const resetCodeMinutes = 60;
const warningDays = 14;

/** With a limit of 0 days, a password never expires. */
export function passwordExpiry(setAt: string | null, days: number): Date | null {
  return setAt && days > 0 ? daysAfter(new Date(setAt), days) : null;
}

export function endsSoon(expiresAt: string, now: Date): boolean {
  return new Date(expiresAt) <= daysAfter(now, warningDays);
}

export function passwordWarning(expiresAt: string | null, now: Date): string | undefined {
  if (!expiresAt || !endsSoon(expiresAt, now)) return undefined;
  const verb = new Date(expiresAt) > now ? 'expires' : 'expired';
  return `Your password ${verb} on ${expiresAt.slice(0, 10)}. Change it with "planner account password".`;
}

export function badCredentials(): PlannerError {
  return new PlannerError('unauthenticated', 'Invalid username / Password', { hint: 'Check both and try again.' });
}

export function blocked(): PlannerError {
  return new PlannerError('unauthenticated', 'The user has been blocked after too many wrong passwords.', {
    errorCode: 'BLOCKED',
    hint: 'Send an e-mail to the helpdesk to request unblocking. A super admin does it with "planner users unlock".',
  });
}

export function credentialsExpired(): PlannerError {
  return new PlannerError('unauthenticated', 'Please set up a new password.', {
    errorCode: 'credentialsExpired',
    hint: 'The password has expired. "planner login" asks for a new one; in a script, give it --new-password-stdin.',
  });
}

export class TooManyRequests extends PlannerError {
  constructor(
    what: string,
    readonly retryAfterSeconds: number,
  ) {
    super('unreachable', `Too many ${what}.`, {
      errorCode: 'tooManyRequests',
      hint: `Try again in ${counted(retryAfterSeconds, 'second')}.`,
    });
  }
}
