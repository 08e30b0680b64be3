import type { Database } from '../db/database.ts';
import { connectionLost } from '../db/errors.ts';
import { refuseNewerFormat } from '../db/format.ts';

const longestProbe = 3000;

type Probed = Pick<Database, 'read' | 'dialect' | 'snapshot'>;

async function probe({ read, dialect, snapshot }: Probed): Promise<void> {
  // An open connection still reads a file that is gone, and a snapshot opens it anew.
  if (dialect === 'sqlite') await (await snapshot()).release();
  await refuseNewerFormat(read);
}

/** A database that hangs is as bad as one that refuses, and whoever asks must not hang with it. */
export function requireReady(database: Probed): Promise<void> {
  return new Promise((resolve, reject) => {
    const deadline = setTimeout(() => reject(connectionLost(`No answer in ${longestProbe} ms`)), longestProbe);
    probe(database)
      .then(resolve, reject)
      .finally(() => clearTimeout(deadline));
  });
}
