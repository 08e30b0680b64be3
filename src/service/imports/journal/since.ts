import { type RawBuilder, sql } from 'kysely';
import type { Reader } from '../../db/database.ts';
import type { Layout } from '../../db/layout.ts';
import type { Obstacles } from './obstacles.ts';

/** The journal's entries of one import, table and action. */
export function entriesOf(importId: number, table: string, action: string): RawBuilder<unknown> {
  return sql`select * from "importJournal" where "importId" = ${importId} and "tableName" = ${table} and action = ${action}`;
}

/** Joins the rows of a table that an import created, as `t`. The journal has them as ranges of ids. */
export function createdBy(importId: number, table: string): RawBuilder<unknown> {
  return sql`(${entriesOf(importId, table, 'create')}) as made
    join ${sql.table(table)} as t on t.id between made."recordId" and made."lastId"`;
}

/** Finds the records of a table that were changed after the import, and the updated ones that a newer order uses. */
export async function findTouchedSince(
  db: Reader,
  { importId, table, lastOrder }: { importId: number; table: string; lastOrder: number },
  layout: Layout,
  obstacles: Obstacles,
): Promise<void> {
  const first = await db
    .selectFrom('importJournal')
    .select('id')
    .where('importId', '=', importId)
    .orderBy('id')
    .limit(1)
    .executeTakeFirstOrThrow();
  const updates = entriesOf(importId, table, 'update');
  // The versions that this import added, and those of later imports that are undone, each with one for its undo.
  const explained = sql`(
    select coalesce(sum(step."toVersion" - step."fromVersion"), 0) + count(distinct undone.id)
    from "importJournal" as step left join imports as undone on undone.id = step."importId" and undone.status = 'undone'
    where step."tableName" = ${table} and step.action = 'update' and step."recordId" = t.id and step.id >= ${first.id}
      and (step."importId" = ${importId} or undone.id is not null))`;

  const changed = sql`
    select t.id from ${createdBy(importId, table)}
    where t.version > 1 and t.version <> 1 + ${explained}
    union all
    select t.id from (select "recordId", min("fromVersion") as version from (${updates}) as u group by "recordId") as was
    join ${sql.table(table)} as t on t.id = was."recordId" where t.version <> was.version + ${explained}`;
  await obstacles.add(table, changed, 'It was changed since.');

  const gone = sql`select "recordId" as id from (${updates}) as u
    where not exists (select 1 from ${sql.table(table)} as t where t.id = u."recordId")
    except select "recordId" from (${entriesOf(importId, table, 'delete')}) as own`;
  await obstacles.add(table, gone, 'It was deleted since.');

  const uses = layout.keys.filter(
    (k) => ['orders', 'archivedOrders'].includes(k.table) && k.target === table && k.key === 'id',
  );
  for (const { table: orders, column } of uses) {
    const used = sql`select ${sql.id(column)} as id from ${sql.table(orders)}
      where id > ${lastOrder} and ${sql.id(column)} in (select "recordId" from (${updates}) as u)`;
    await obstacles.add(table, used, 'An order that was made since uses it.');
  }
}
