import type { HistoryEntry } from '../../api/history.ts';
import { isoInUtc } from '../../domain/days.ts';
import type { FieldChange } from '../../domain/fields.ts';
import type { Reader, Writer } from '../db/database.ts';
import { fromJson } from '../db/values.ts';

interface RecordEvent {
  /** The record's table. */
  kind: string;
  recordId: number;
  action: string;
  changes: FieldChange[];
}

export async function recordChange(tx: Writer, event: RecordEvent, username: string, now: Date): Promise<void> {
  const row = { ...event, username, at: now.toISOString(), changes: JSON.stringify(event.changes) };
  await tx.insertInto('recordHistory').values(row).execute();
}

export async function readRecordHistory(db: Reader, kind: string, recordId: number): Promise<HistoryEntry[]> {
  const rows = await db
    .selectFrom('recordHistory')
    .selectAll()
    .where('kind', '=', kind)
    .where('recordId', '=', recordId)
    .orderBy('id')
    .execute();
  return [...(await bulkCreation(db, kind, recordId)), ...rows].map(({ at, username, action, reason, changes }) => ({
    at: isoInUtc(at),
    user: username,
    action,
    reason,
    changes: fromJson(changes),
  }));
}

/** An import that creates records in bulk keeps only the ranges of their ids. */
async function bulkCreation(db: Reader, table: string, recordId: number) {
  const range = await db
    .selectFrom('importJournal')
    .innerJoin('imports', 'imports.id', 'importId')
    .select(['importId', 'lastId', 'at', 'username', 'bulkTable'])
    .where('tableName', '=', table)
    .where('action', '=', 'create')
    .where('recordId', '<=', recordId)
    .orderBy('recordId', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (range?.bulkTable !== table || (range.lastId ?? 0) < recordId) return [];
  return [{ ...range, action: 'import', reason: `Import ${range.importId}`, changes: '[]' }];
}
