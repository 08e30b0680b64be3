import { sql } from 'kysely';
import type { FieldChange } from '../../domain/fields.ts';
import type { Change } from '../../domain/imports/ledger.ts';
import type { Reader, Writer } from '../db/database.ts';
import { lastIdOf } from '../db/layout.ts';
import type { Row } from '../db/tables.ts';
import { fromJson, inBatches } from '../db/values.ts';
import type { EditContext } from '../records/kind.ts';

const histories = ['recordHistory', 'orderHistory'] as const;
type LastIds = Record<(typeof histories)[number] | 'orders', number>;

/** The last ids of some tables around an import. */
export interface Marks {
  before: LastIds;
  after: LastIds;
}

export async function lastIds(db: Reader): Promise<LastIds> {
  return {
    recordHistory: await lastIdOf(db, 'recordHistory'),
    orderHistory: await lastIdOf(db, 'orderHistory'),
    orders: Math.max(await lastIdOf(db, 'orders'), await lastIdOf(db, 'archivedOrders')),
  };
}

/** The history of records that were written in bulk. A new one needs no row: the journal tells who made it. */
export async function recordUpdates(
  { db: tx, caller, now }: EditContext,
  table: string,
  written: Change<{ id?: number }>[],
): Promise<void> {
  const event = { kind: table, at: now.toISOString(), username: caller.username, action: 'import' };
  const rows = written.flatMap(({ before, changes }) =>
    before?.id ? { ...event, recordId: before.id, changes: JSON.stringify(changes) } : [],
  );
  for (const batch of inBatches(rows)) await tx.insertInto('recordHistory').values(batch).execute();
}

type Author = Pick<Row<'imports'>, 'id' | 'at' | 'username'>;

/** On PostgreSQL other people's entries may lie between the marks. */
const writtenBy = ({ at, username }: Author, { before, after }: Marks, table: keyof LastIds) =>
  sql<boolean>`id > ${before[table]} and id <= ${after[table]} and at = ${at} and username = ${username}`;

/** Names the import in the entries that it wrote, through whichever function. */
export async function signHistory(tx: Writer, author: Author, marks: Marks): Promise<void> {
  for (const table of histories) {
    await sql`update ${sql.table(table)} set reason = ${`Import ${author.id}`}
      where ${writtenBy(author, marks, table)} and reason is null`.execute(tx);
  }
}

/** Answers each entry of an import with its opposite. */
export async function recordUndo({ db: tx, caller, now }: EditContext, author: Author, marks: Marks): Promise<void> {
  const undo = { at: now.toISOString(), username: caller.username, action: 'undo', reason: `Import ${author.id}` };
  for (const table of histories) {
    for (let last: number | undefined = marks.after[table]; last; ) {
      const page: Row<typeof table>[] = await tx
        .selectFrom(table)
        .selectAll()
        .where(writtenBy(author, marks, table))
        .where('id', '<=', last)
        .orderBy('id', 'desc')
        .limit(500)
        .execute();
      const opposites = page.map(({ id: _, changes, ...entry }) => ({ ...entry, ...undo, changes: reversed(changes) }));
      if (opposites.length > 0) await tx.insertInto(table).values(opposites).execute();
      last = (page.at(-1)?.id ?? 1) - 1;
    }
  }
}

function reversed(changes: string): string {
  return JSON.stringify(fromJson<FieldChange[]>(changes).map(({ field, from, to }) => ({ field, from: to, to: from })));
}
