import type { Reader } from '../db/database.ts';
import { connectionLost } from '../db/errors.ts';
import { refuseNewerFormat } from '../db/format.ts';

const longestProbe = 3000;

/** A database that hangs is as bad as one that refuses, and whoever asks must not hang with it. */
export function requireReady(db: Reader): Promise<void> {
  return new Promise((resolve, reject) => {
    const deadline = setTimeout(() => reject(connectionLost(`No answer in ${longestProbe} ms`)), longestProbe);
    refuseNewerFormat(db)
      .then(() => resolve(), reject)
      .finally(() => clearTimeout(deadline));
  });
}
