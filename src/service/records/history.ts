import type { HistoryEntry } from '../../api/history.ts';
import { isoInUtc } from '../../domain/days.ts';
import { changesBetween, type FieldChange, isObject } from '../../domain/fields.ts';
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

/** What differs between two states of a record's JSON, with an object's keys as `address.city`. */
export function changedFields(before: object | undefined, after: object | undefined): FieldChange[] {
  const [old, now] = [flat(before ?? {}), flat(after ?? {})];
  const cleared = Object.fromEntries(Object.keys(old).map((key) => [key, null]));
  return changesBetween(old, { ...cleared, ...now }).filter(({ field }) => field !== 'id' && field !== 'version');
}

function flat(record: object, prefix = ''): Record<string, unknown> {
  const entries = Object.entries(record).flatMap(([key, value]) =>
    isObject(value) ? Object.entries(flat(value, `${prefix}${key}.`)) : [[prefix + key, value]],
  );
  return Object.fromEntries(entries);
}
