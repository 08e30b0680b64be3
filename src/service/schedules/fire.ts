import { nextFiring, type Timing } from '../../domain/jobs/cron.ts';
import type { Database, Writer } from '../db/database.ts';
import { storageError } from '../db/errors.ts';
import type { Row } from '../db/tables.ts';
import { type Scheduled, scheduled } from './table.ts';

const nextAt = (timing: Timing, now: Date): string | null => nextFiring(timing, now)?.toISOString() ?? null;

export async function saveSchedule(tx: Writer, schedule: Omit<Row<'schedules'>, 'nextAt'>, now: Date): Promise<void> {
  const row = { ...schedule, nextAt: nextAt(schedule, now) };
  await tx
    .insertInto('schedules')
    .values(row)
    .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
    .execute();
}

/**
 * Fires each schedule whose time has come, and gives what went wrong, in sentences. Firings that were missed, however
 * many, become one. A firing that fails is rolled back, and so is due still.
 */
export async function fireDue(
  database: Database,
  now: Date,
  table: Record<string, Scheduled> = scheduled,
): Promise<string[]> {
  const rows = await database.read.selectFrom('schedules').selectAll().execute();
  const troubles: string[] = [];
  for (const [name, { cron, load }] of Object.entries(table)) {
    const row = rows.find((stored) => stored.name === name);
    try {
      if (cron && row?.cron !== cron) {
        await database.write((tx) => saveSchedule(tx, { name, cron, zone: 'UTC', username: null }, now));
      } else if (row?.nextAt && row.nextAt <= now.toISOString()) {
        const { fire } = await load();
        const firing = { name, now, dialect: database.dialect, username: row.username };
        await database.write(async (tx) => (await moveOn(tx, row, now)) && fire(tx, firing));
      }
    } catch (error) {
      troubles.push(`The schedule "${name}" could not fire, and will be tried again. ${storageError(error).message}`);
    }
  }
  return troubles;
}

/** Of several processes that saw the same firing due, one moves the schedule on. */
async function moveOn(tx: Writer, row: Row<'schedules'>, now: Date): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('schedules')
    .set({ nextAt: nextAt(row, now) })
    .where('name', '=', row.name)
    .where('nextAt', '=', row.nextAt)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}
