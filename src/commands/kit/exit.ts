import type { ErrorCode } from '../../domain/errors.ts';

export const exitCodes: Record<ErrorCode, number> = {
  failed: 1,
  usage: 2,
  invalid: 3,
  unauthenticated: 4,
  forbidden: 4,
  not_found: 5,
  conflict: 6,
  unreachable: 7,
  partial: 8,
};

export const interruptedExit = 130;

export const signalExits = { SIGINT: interruptedExit, SIGTERM: 143 };

/** The user said no, or left a prompt. */
export class Interrupted extends Error {}
