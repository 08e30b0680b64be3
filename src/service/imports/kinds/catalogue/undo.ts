import { sql } from 'kysely';
import { wholeCompany } from '../../../../domain/access/scope.ts';
import { PlannerError } from '../../../../domain/errors.ts';
import { isAmong } from '../../../db/conditions.ts';
import { archivedAsLive, type OrdersIn, ordersIn } from '../../../db/scoped.ts';
import { fromJson, inBatches } from '../../../db/values.ts';
import { unpackCalculation } from '../../../orders/stored-calculation.ts';
import type { Undoing } from '../../importer.ts';
import { createdBy, entriesOf } from '../../journal/since.ts';

const usedSince = 'An order that was saved since uses it.';

/** An order holds its materials and doses as JSON, where no foreign key sees them. */
export async function guardUndo(rewind: () => Promise<void>, undoing: Undoing): Promise<void> {
  const { db: tx, dialect } = undoing.context;
  if (dialect === 'postgres') await sql`lock table orders in share mode`.execute(tx);
  await findUses(undoing, 'orders', ordersIn);
  await findUses(undoing, 'archivedOrders', archivedAsLive);
  await rewind();

  const enabled = tx.selectFrom('materials').where('enabled', '=', 1).where('key', 'is not', null);
  const shared = await enabled.select('key').groupBy('key').having(sql`count(*)`, '>', 1).executeTakeFirst();
  if (!shared) return;
  const cause = `two enabled materials would have the key ${shared.key}`;
  throw new PlannerError('invalid', `Import ${undoing.importId} cannot be undone: ${cause}.`, {
    hint: 'Disable the one that has it now, with "planner materials disable".',
  });
}

async function findUses(
  { importId, marks, obstacles, context: { db } }: Undoing,
  ordersTable: string,
  among: OrdersIn,
): Promise<void> {
  const written = (table: string) => sql<number>`(
    select t.id from ${createdBy(importId, table)}
    union select "recordId" from (${entriesOf(importId, table, 'update')}) as changed)`;
  const savedSince = sql<boolean>`(orders.id > ${marks.after.orders}
    or orders.id in (select "orderId" from "orderHistory" where id > ${marks.after.orderHistory}))`;

  const materials = new Set<number>();
  const orders = await among(db, wholeCompany).select('id').where(savedSince).execute();
  for (const batch of inBatches(orders.map(({ id }) => id))) {
    const doses = among(db, wholeCompany).select(['calculation', 'edited', 'used']).where('id', 'in', batch);
    for (const { calculation, edited, used } of await doses.execute()) {
      const byHand = [edited, used].flatMap((json) => (json ? fromJson<{ id: number }[]>(json) : []));
      for (const { id } of [...(unpackCalculation(calculation)?.materials ?? []), ...byHand]) materials.add(id);
    }
  }
  // A sample that the import disabled is only enabled again, which takes nothing from its orders.
  const madeOrEnabled = sql`(enabled = 1 or id not in (select "recordId" from (${entriesOf(importId, 'materials', 'update')}) as u))`;
  await obstacles.add(
    'materials',
    sql`select id from materials where id in ${written('materials')} and ${isAmong('id', [...materials])} and ${madeOrEnabled}`,
    usedSince,
  );

  const calculated = sql`from ${sql.table(ordersTable)} as orders where ${savedSince} and calculation is not null and orders."countryCode" = own."countryCode"`;
  await obstacles.add(
    'cropCountries',
    sql`select id from "cropCountries" as own where id in ${written('cropCountries')}
      and exists (select 1 ${calculated} and orders."cropId" = own."cropId" and formulation in (
        select formulation from "useRates" join rates on rates.id = "rateId" where "cropCountryId" = own.id))`,
    usedSince,
  );
  const isNamed = (name: string) =>
    sql`replace(lower(treatment), '"dpavariety":"' || lower(${sql.ref(name)}) || '"', '') <> lower(treatment)`;
  await obstacles.add(
    'varietyGroups',
    sql`select own.id from "varietyGroups" as own
      join "groupedVarieties" on "groupId" = own.id join varieties on varieties.id = "varietyId"
      where own.id in ${written('varietyGroups')} and exists (
        select 1 ${calculated} and (${isNamed('varieties.name')} or ${isNamed('own.name')}))`,
    usedSince,
  );
}
