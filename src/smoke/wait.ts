import { setTimeout as pause } from 'node:timers/promises';
import { asPlannerError } from '../domain/errors.ts';
import type { SmokeOptions } from './check.ts';
import { requireEnvironment, requireVersion } from './checks/service.ts';
import type { Link } from './link.ts';
import { Probe } from './probe.ts';

const firstPauseMs = 100;
const longestPauseMs = 2000;

/** Ends when the expected build is ready, or when the time is up: the checks then say what is wrong. It signs in to nothing. */
export async function waitFor(
  link: Link,
  options: SmokeOptions,
  timeoutMs: number,
  tell: (reason: string) => void,
): Promise<void> {
  const end = performance.now() + (options.wait ?? 0) * 1000;
  const left = (): number => Math.max(0, Math.ceil(end - performance.now()));
  let told: string | undefined;
  for (let pauseMs = firstPauseMs; left() > 0; pauseMs = Math.min(pauseMs * 2, longestPauseMs)) {
    const api = new Probe(Math.min(timeoutMs, left()), () => undefined).client(link.send);
    try {
      const [info] = await Promise.all([api.info.get(), api.health.ready()]);
      requireVersion(info, options);
      return requireEnvironment(info, options);
    } catch (error) {
      const { message } = asPlannerError(error);
      if (message !== told) tell(message);
      told = message;
    }
    await pause(Math.min(pauseMs, left()));
  }
}
