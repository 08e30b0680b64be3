import type { ChangedOrders } from '../../api/routes/order-actions.ts';
import { wholeCompany } from '../../domain/access/scope.ts';
import { PlannerError, refuseIfAny } from '../../domain/errors.ts';
import type { FieldChange } from '../../domain/fields.ts';
import { notArchivableMessage } from '../../domain/orders/actions.ts';
import { isArchivable, statusLabel } from '../../domain/orders/status.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { accountManagerFinder } from '../account-managers/read.ts';
import { missingOrder } from '../archives/read.ts';
import { type Condition, isAmong } from '../db/conditions.ts';
import type { Writer } from '../db/database.ts';
import { ordersIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import { inBatches } from '../db/values.ts';
import type { InputOfRoute, WriteContext } from '../handlers.ts';
import { editing } from '../records/handlers.ts';
import { References } from '../references.ts';
import { seasonFinder } from '../seasons/read.ts';
import type { Change } from './change.ts';
import { orderCondition } from './filter.ts';
import { recordEvents } from './history.ts';
import { presentOrders } from './present.ts';

// One column of many orders, all or none. A season can hold too many to pass each through `saveChange`.

const noneSelected = 'Select at least one order';
const mostNamed = 100;

const columnsRead = ['id', 'number', 'status', 'season', 'accountManagerId'] as const;
type Chosen = Pick<Row<'orders'>, (typeof columnsRead)[number]>;

/** Nobody else changes these orders until the write ends. */
function lockedRows(tx: Writer, matching: Condition, { scope, dialect }: WriteContext): Promise<Chosen[]> {
  const query = ordersIn(tx, scope).select(columnsRead).where(matching).orderBy('orders.id');
  return (dialect === 'postgres' ? query.forUpdate() : query).execute();
}

async function namedRows(tx: Writer, ids: number[], context: WriteContext): Promise<Chosen[]> {
  const rows = await lockedRows(tx, isAmong('orders.id', ids), context);
  const missing = ids.find((id) => !rows.some((row) => row.id === id));
  if (missing === undefined) return rows;
  throw await missingOrder({ db: tx, scope: context.scope }, missing);
}

interface BulkChange extends Pick<Change, 'action' | 'columns'> {
  changeOf(row: Chosen): FieldChange;
  /** The orders to answer with. */
  shown: number[];
}

async function changeAll(
  tx: Writer,
  rows: Chosen[],
  { action, columns, changeOf, shown }: BulkChange,
  { caller, now }: WriteContext,
): Promise<ChangedOrders> {
  const changes = new Map(
    rows.map((row) => [row.id, changeOf(row)] as const).filter(([, { from, to }]) => from !== to),
  );
  const changesOf = (id: number): FieldChange[] => [changes.get(id) ?? []].flat();
  for (const ids of inBatches([...changes.keys()])) {
    await tx
      .updateTable('orders')
      .set((order) => ({ ...columns, version: order('version', '+', 1) }))
      .where(isAmong('id', ids))
      .execute();
    await recordEvents(
      tx,
      ids.map((orderId) => ({ orderId, at: now, username: caller.username, action, changes: changesOf(orderId) })),
    );
  }
  const after = await ordersIn(tx, wholeCompany).selectAll().where(isAmong('id', shown)).orderBy('id').execute();
  const orders = await presentOrders(tx, after);
  return {
    count: changes.size,
    orders: orders.map((order) => ({ ...order, warnings: [], changes: changesOf(order.id) })),
  };
}

export function assignManager(
  { orderId: ids, accountManager, accountManagerId }: InputOfRoute<'orderActions', 'assignManager'>,
  context: WriteContext,
): Promise<ChangedOrders> {
  return context.write(async (tx) => {
    const references = new References();
    const { errors } = references;
    const reference = accountManager ?? (accountManagerId ? { id: accountManagerId } : null);
    const manager = await references.one('accountManager', reference, accountManagerFinder(tx));
    if (!reference) errors.push({ field: 'accountManager', message: 'Account manager must be selected' });
    if (manager && !manager.enabled) errors.push({ field: 'accountManager', message: `${manager.name} is disabled.` });
    if (ids.length === 0) errors.push({ field: 'orderId', message: noneSelected });
    if (!manager || errors.length > 0) throw new PlannerError('invalid', 'Account manager not assigned', { errors });

    const rows = await namedRows(tx, ids, context);
    const formerIds = rows.flatMap((row) => row.accountManagerId ?? []);
    const former = await tx.selectFrom('accountManagers').selectAll().where(isAmong('id', formerIds)).execute();
    const changeOf = (row: Chosen): FieldChange => ({
      field: 'accountManager',
      from: former.find(({ id }) => id === row.accountManagerId)?.number ?? null,
      to: manager.number,
    });
    const columns = { accountManagerId: manager.id };
    return changeAll(tx, rows, { action: 'assignManager', columns, changeOf, shown: ids }, context);
  });
}

export function archiveOrders(
  { ids, filter, season: reference }: InputOfRoute<'orderActions', 'archive'>,
  context: WriteContext,
): Promise<ChangedOrders> {
  // No foreign key keeps the season from being deleted meanwhile.
  return editing(context, async ({ db: tx }) => {
    const references = new References();
    const { errors } = references;
    const season = (await references.one('season', reference, seasonFinder(tx)))?.name;
    if (season === currentSeason) {
      errors.push({ field: 'season', message: `${currentSeason} holds the live orders. Name another season.` });
    }
    const rows =
      filter && !ids
        ? await lockedRows(tx, await orderCondition(filter, { ...context, db: tx }), context)
        : await namedRows(tx, ids ?? [], context);
    if (rows.length === 0) errors.push({ field: 'ids', message: noneSelected });
    if (!season || errors.length > 0) throw new PlannerError('invalid', 'Orders not archived', { errors });

    const unfinished = rows.filter(({ status }) => !isArchivable(status)).slice(0, mostNamed);
    refuseIfAny(
      notArchivableMessage,
      unfinished.map(({ number, status }) => ({ field: 'ids', message: `Order ${number} is ${statusLabel(status)}.` })),
    );
    const changeOf = (row: Chosen): FieldChange => ({ field: 'season', from: row.season, to: season });
    return changeAll(tx, rows, { action: 'archive', columns: { season }, changeOf, shown: ids ?? [] }, context);
  });
}
