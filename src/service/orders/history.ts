import type { Insertable } from 'kysely';
import type { HistoryEntry } from '../../api/history.ts';
import type { FieldChange } from '../../domain/fields.ts';
import type { Reader, Writer } from '../db/database.ts';
import type { Tables } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';

export interface Event {
  orderId: number;
  at: Date;
  username: string;
  action: string;
  reason?: string | null;
  changes: FieldChange[];
}

export async function recordEvents(tx: Writer, events: Event[]): Promise<void> {
  const rows = events.map(
    ({ at, changes, reason = null, ...event }): Insertable<Tables['orderHistory']> => ({
      ...event,
      reason,
      at: at.toISOString(),
      changes: JSON.stringify(changes),
    }),
  );
  await tx.insertInto('orderHistory').values(rows).execute();
}

export async function readHistory(db: Reader, orderId: number): Promise<HistoryEntry[]> {
  const rows = await db.selectFrom('orderHistory').selectAll().where('orderId', '=', orderId).orderBy('id').execute();
  return rows.map(({ at, username, action, reason, changes }) => ({
    at,
    user: username,
    action,
    reason,
    changes: fromJson(changes),
  }));
}
