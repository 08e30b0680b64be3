import type { ArchiveEvent } from '../../api/archive.ts';
import { isoInUtc } from '../../domain/days.ts';
import type { FieldChange } from '../../domain/fields.ts';
import type { Reader } from '../db/database.ts';
import { fromJson } from '../db/values.ts';
import { recordChange } from '../records/history.ts';
import type { EditContext } from '../records/kind.ts';

const kind = 'archives';

/** The entry holds the name, first, since it outlives a restored archive. */
export function recordEvent(
  { db: tx, caller, now }: EditContext,
  { id, name }: { id: number; name: string },
  action: 'create' | 'restore',
  facts: Record<string, unknown>,
): Promise<void> {
  const changes = Object.entries({ name, ...facts }).flatMap(([field, to]) => (to ? { field, from: null, to } : []));
  return recordChange(tx, { kind, recordId: id, action, changes }, caller.username, now);
}

export async function readEvents(db: Reader): Promise<ArchiveEvent[]> {
  const rows = await db.selectFrom('recordHistory').selectAll().where('kind', '=', kind).orderBy('id').execute();
  return rows.map((row) => {
    const [name, ...changes] = fromJson<FieldChange[]>(row.changes);
    const { username: user, action, reason } = row;
    return { at: isoInUtc(row.at), user, action, archive: String(name?.to), reason, changes };
  });
}
