import { sql } from 'kysely';
import type { UndoneImport } from '../../api/routes/imports.ts';
import { notAllowed, requireRight } from '../../domain/access/rights.ts';
import { inArchive } from '../../domain/archives/archive.ts';
import { PlannerError, systemCode } from '../../domain/errors.ts';
import { describedKind } from '../../domain/imports/kinds.ts';
import type { Reader } from '../db/database.ts';
import { readLayout } from '../db/layout.ts';
import { fromJson } from '../db/values.ts';
import type { EditContext } from '../records/kind.ts';
import { type Marks, recordUndo } from './history.ts';
import { Obstacles } from './journal/obstacles.ts';
import { rewind } from './journal/rewind.ts';
import { entriesOf, findTouchedSince } from './journal/since.ts';
import { loadImporter } from './kinds/index.ts';
import { findImport, isPrivate } from './reports.ts';

/** Takes back all of an import, or refuses and names the records that stand in the way. */
export async function undoImport(importId: number, context: EditContext): Promise<UndoneImport> {
  const { db: tx, dialect, caller, now } = context;
  const stored = await findImport(tx, importId, caller);
  const { right, noun } = describedKind(stored.kind);
  requireRight(caller.role, right, `undo an import of ${noun[1]}`);
  if (isPrivate(stored, caller)) throw notAllowed(caller.role, 'admin', `undo another user's import of ${noun[1]}`);
  if (stored.status !== 'committed' || !stored.marks) {
    const why =
      stored.status === 'undone'
        ? `${stored.undoneBy} has already undone it`
        : stored.status === 'running'
          ? 'it is still running'
          : 'it wrote nothing';
    throw new PlannerError('invalid', `Import ${importId} cannot be undone: ${why}.`, {
      hint: '"planner imports list" shows the others.',
    });
  }

  await refuseIfArchived(importId, tx);

  const marks = fromJson<Marks>(stored.marks);
  const layout = await readLayout(tx, dialect);
  const obstacles = new Obstacles(tx, layout);
  const touched = await tx
    .selectFrom('importJournal')
    .select('tableName')
    .distinct()
    .where('importId', '=', importId)
    .execute();
  const tables = layout.records.filter((table) => touched.some(({ tableName }) => tableName === table));
  for (const table of tables) {
    // Edits of orders do not take the lock of master data.
    if (dialect === 'postgres') await sql`lock table ${sql.table(table)} in share row exclusive mode`.execute(tx);
    await findTouchedSince(tx, { importId, table, lastOrder: marks.after.orders }, layout, obstacles);
  }
  let removed = 0;
  async function takeBack(): Promise<void> {
    removed = await rewind(tx, importId, layout, obstacles).catch((error: unknown) => {
      if (!/^(SQLITE_CONSTRAINT|23)/.test(systemCode(error) ?? '')) throw error;
      throw obstacles.refusal(importId) ?? oldValuesClash(importId);
    });
    const refusal = obstacles.refusal(importId);
    if (refusal) throw refusal;
  }
  const importer = await loadImporter[stored.kind]();
  await (importer.aroundUndo?.(takeBack, { importId, marks, obstacles, context }) ?? takeBack());

  let restored = 0;
  for (const table of tables) {
    // A version never goes back, or an edit that read the imported values would pass for fresh.
    const raised = await sql`update ${sql.table(table)} set version = version + 1
      where id in (select "recordId" from (${entriesOf(importId, table, 'update')}) as updates)`.execute(tx);
    restored += Number(raised.numAffectedRows);
  }
  await recordUndo(context, stored, marks);
  await tx
    .updateTable('imports')
    .set({ status: 'undone', undoneAt: now.toISOString(), undoneBy: caller.username })
    .where('id', '=', importId)
    .execute();
  return { id: importId, kind: stored.kind, removed, restored };
}

async function refuseIfArchived(importId: number, db: Reader): Promise<void> {
  const { rows } = await sql<{ number: number; name: string }>`select own.number, archives.name
    from "importJournal" as entry
    join "archivedOrders" as own on own.id between entry."recordId" and coalesce(entry."lastId", entry."recordId")
    join archives on archives.id = own."archiveId"
    where entry."importId" = ${importId} and entry."tableName" = 'orders' limit 1`.execute(db);
  const [first] = rows;
  if (!first) return;
  const cause = `its order ${first.number} is ${inArchive(first.name)}`;
  throw new PlannerError('invalid', `Import ${importId} cannot be undone: ${cause}.`, {
    hint: 'Bring its orders back with "planner archives restore" first.',
  });
}

function oldValuesClash(importId: number): PlannerError {
  const cause = 'a value that it replaced now belongs to another record, or names one that was deleted';
  return new PlannerError('invalid', `Import ${importId} cannot be undone: ${cause}.`, {
    hint: `"planner imports report ${importId}" shows the old values. Import a file that holds those you want.`,
  });
}
