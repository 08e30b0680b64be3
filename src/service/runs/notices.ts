import type { Notice, Notify } from '../../api/notices.ts';
import type { Database, Reader } from '../db/database.ts';
import { fromJson } from '../db/values.ts';
import type { RunBoard } from './board.ts';

/** Posts a run's last word on the board and, for the other instances, in its row. On SQLite the run blocks that write. */
export function posting(database: Database, board: RunBoard, id: number): Notify {
  let unstored: Notice | undefined;
  let storing = Promise.resolve();
  async function store(): Promise<void> {
    const notice = JSON.stringify(unstored);
    unstored = undefined;
    await database.writeUpkeep((tx) => tx.updateTable('runs').set({ notice }).where('id', '=', id).execute());
  }
  return (notice) => {
    board.notices.set(id, notice);
    if (database.dialect === 'sqlite') return;
    if (!unstored) storing = storing.then(store).catch(() => undefined);
    unstored = notice;
  };
}

/** The last word of a run in progress, whichever instance works on it. */
export async function lastNotice(db: Reader, board: RunBoard | undefined, id: number): Promise<Notice | undefined> {
  if (board?.notices.has(id)) return board.notices.get(id);
  const run = await db.selectFrom('runs').select('notice').where('id', '=', id).executeTakeFirst();
  return run?.notice ? fromJson(run.notice) : undefined;
}
