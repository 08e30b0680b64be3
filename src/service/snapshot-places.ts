import { TooManyRequests } from '../domain/access/sign-in.ts';
import type { Snapshot } from './db/database.ts';

/** Fewer than PostgreSQL's pool of snapshots, which background work needs too. */
const limits = { all: 8, perUser: 4, longestWait: 30_000 };
const retryAfterSeconds = 5;

/** The far end of an answer that is sent bit by bit. */
export interface Recipient {
  /** It has taken nothing for a while. */
  isStalled(): boolean;
  cutOff(): void;
}

interface Holder {
  userId: number | undefined;
  recipient: Recipient;
}

/**
 * A whole list or an export holds a snapshot for as long as its recipient takes to read it. So there are only so many
 * at once, the rest wait in line, and a recipient that has stalled loses its place to one that waits.
 */
export function createSnapshotPlaces(snapshot: () => Promise<Snapshot>): (holder: Holder) => Promise<Snapshot> {
  const holders = new Set<Holder>();
  const line = new Map<Holder, () => void>();

  /** Those of whom one must leave before this one can begin. */
  function inTheWayOf({ userId }: Holder): Holder[] {
    const own = [...holders].filter((holder) => holder.userId === userId);
    if (own.length >= limits.perUser) return own;
    return holders.size >= limits.all ? [...holders] : [];
  }

  function moveLine(): void {
    for (const [holder, begin] of line) {
      if (inTheWayOf(holder).length > 0) continue;
      line.delete(holder);
      holders.add(holder);
      begin();
    }
  }

  async function takePlace(holder: Holder): Promise<void> {
    const stalled = (): Holder | undefined => inTheWayOf(holder).find(({ recipient }) => recipient.isStalled());
    const looking = setInterval(() => stalled()?.recipient.cutOff(), 100);
    let deadline: NodeJS.Timeout | undefined;
    await new Promise<void>((begin, refuse) => {
      const giveUp = (): void => refuse(new TooManyRequests('exports and whole lists at once', retryAfterSeconds));
      deadline = setTimeout(giveUp, limits.longestWait);
      line.set(holder, begin);
      moveLine();
    }).finally(() => {
      line.delete(holder);
      clearInterval(looking);
      clearTimeout(deadline);
    });
  }

  return async (holder) => {
    await takePlace(holder);
    const leave = (): void => {
      holders.delete(holder);
      moveLine();
    };
    try {
      const taken = await snapshot();
      return { ...taken, release: () => taken.release().finally(leave) };
    } catch (error) {
      leave();
      throw error;
    }
  };
}
