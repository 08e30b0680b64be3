import { TooManyRequests } from '../../domain/access/sign-in.ts';
import type { Database } from '../db/database.ts';
import { takeLock } from '../db/lock.ts';
import { addTo, type Tally } from './tallies.ts';

const minuteLength = 60_000;
const sharesPerLimit = 20;

interface Count {
  /** That of all instances, when this one last added its own. */
  shared: number;
  own: number;
  isSharing: boolean;
}

/**
 * Counts a request within its minute of the clock, or refuses it. An instance adds its count to the database only
 * after each twentieth of the limit, and no request waits for that: ordinary use writes nothing.
 */
export function createRequestRate(database: Database): (tally: Omit<Tally, 'minutes'>, now: Date) => void {
  const counts = new Map<string, Count>();
  let minute = 0;

  async function share(count: Count, tally: Tally, now: Date): Promise<void> {
    count.isSharing = true;
    try {
      for (let { own } = count; own >= tally.most / sharesPerLimit; own = count.own) {
        count.shared = await database.writeUpkeep(async (tx) => {
          await takeLock(tx, database.dialect, 'signIn');
          return addTo(tx, tally, now, own);
        });
        count.own -= own;
      }
    } catch {
      // What could not be shared still counts here, and goes with the next.
    }
    count.isSharing = false;
  }

  return ({ what, of, most }, now) => {
    if (minute !== Math.floor(now.getTime() / minuteLength)) counts.clear();
    minute = Math.floor(now.getTime() / minuteLength);
    const count = counts.get(of) ?? { shared: 0, own: 0, isSharing: false };
    counts.set(of, count);
    if (count.shared + count.own >= most) throw new TooManyRequests(what, 60 - now.getUTCSeconds());
    count.own++;
    if (!count.isSharing) void share(count, { what, of: `${of} ${minute}`, most, minutes: 1 }, now);
  };
}
