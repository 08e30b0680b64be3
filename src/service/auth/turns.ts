import { TooManyRequests } from '../../domain/access/sign-in.ts';

/** Two of Node's four worker threads at most, so that files, DNS and compression always find one free. */
const limits = { running: 2, inLine: 128, inLinePerAddress: 64 };
const retryAfterSeconds = 5;

export type TakeTurn = <Result>(address: string, work: () => Promise<Result>) => Promise<Result>;

/** The line that checks of passwords wait in. Addresses take turns, so a flood from one delays another by a turn. */
export function createTurns(): TakeTurn {
  const waiting = new Map<string, (() => void)[]>();
  let inLine = 0;

  function startNext(): void {
    const [first] = waiting;
    if (!first) return;
    const [address, [start, ...rest]] = first;
    waiting.delete(address);
    if (rest.length > 0) waiting.set(address, rest);
    start?.();
  }

  return async (address, work) => {
    const own = waiting.get(address) ?? [];
    if (inLine >= limits.inLine || own.length >= limits.inLinePerAddress) {
      throw new TooManyRequests('sign-ins are waiting', retryAfterSeconds);
    }
    if (++inLine > limits.running) await new Promise<void>((start) => waiting.set(address, [...own, start]));
    try {
      return await work();
    } finally {
      inLine--;
      startNext();
    }
  };
}
