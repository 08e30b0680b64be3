import { setTimeout as pause } from 'node:timers/promises';
import { PlannerError } from '../domain/errors.ts';

const longestOutage = 2 * 60_000;

interface Watched<State> {
  /** As the call that began the work answered it. */
  first?: State;
  ask(): Promise<State>;
  hasEnded(state: State): boolean;
  /** Without a state, the service did not answer. */
  show?(state: State | undefined): void;
  /** Nobody waits for its end any longer. */
  hasLeft?(): boolean | undefined;
  /** How to learn of the end, should the service stay away. */
  hint: string;
}

export const isOutage = (error: unknown): error is PlannerError =>
  error instanceof PlannerError && error.code === 'unreachable';

/** Asks about background work until it has ended. A service that restarts is waited for, since it will say how. */
export async function watch<State>({ first, ask, hasEnded, show, hasLeft, hint }: Watched<State>): Promise<State> {
  if (first && hasEnded(first)) return first;
  let lastAnswer = Date.now();
  for (let rest = 20; ; rest = Math.min(rest * 2, 500)) {
    const state = await ask().catch((error: unknown) => {
      if (!isOutage(error)) throw error;
      if (Date.now() - lastAnswer < longestOutage && !hasLeft?.()) return undefined;
      throw new PlannerError('unreachable', error.message, { hint });
    });
    if (state && (hasEnded(state) || hasLeft?.())) return state;
    if (state) lastAnswer = Date.now();
    show?.(state);
    await pause(rest);
  }
}
