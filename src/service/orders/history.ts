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

export function eventRow({
  orderId,
  at,
  username,
  action,
  reason,
  changes,
}: Event): Insertable<Tables['orderHistory']> {
  return { orderId, at: at.toISOString(), username, action, reason: reason ?? null, changes: JSON.stringify(changes) };
}

export async function recordEvents(tx: Writer, events: Event[]): Promise<void> {
  await tx.insertInto('orderHistory').values(events.map(eventRow)).execute();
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
