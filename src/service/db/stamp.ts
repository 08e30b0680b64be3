import {
  DeleteQueryNode,
  InsertQueryNode,
  type OperationNode,
  RawNode,
  SelectQueryNode,
  TableNode,
  UpdateQueryNode,
} from 'kysely';
import type { Database, Sql, Writer } from './database.ts';
import { writeMeta } from './format.ts';
import type { Tables } from './tables.ts';

// The stamp is a random text in `meta`. Each write that may have changed a steady table commits a new one, so while it
// is the same, what was read from those tables still holds. That is all that a service's memory rests on.

/** The tables that daily work writes to. Every other is steady. Leaving one out here costs speed, and nothing else. */
const busyTables: ReadonlySet<string> = new Set<keyof Tables | 'orderGroups'>([
  ...(['orders', 'orderHistory', 'orderFiles', 'orderSyncs', 'orderGroups', 'smokeOrders'] as const),
  ...(['counters', 'aficSent', 'runs', 'mail', 'mailAttachments', 'generatedFiles', 'tallies'] as const),
  ...(['imports', 'importFiles', 'importLines', 'schedules', 'jobRuns', 'jobLog', 'jobFiles'] as const),
]);

const isBusy = (node: OperationNode | undefined): boolean =>
  !!node && TableNode.is(node) && busyTables.has(node.table.identifier.name);

/** Whatever is not understood may change anything. */
function mayChangeSteady(node: OperationNode): boolean {
  if (RawNode.is(node)) return !/^\s*(select|savepoint|release|rollback)\b/.test(node.sqlFragments[0] ?? '');
  if ('with' in node && node.with) return true;
  if (InsertQueryNode.is(node)) return !isBusy(node.into);
  if (UpdateQueryNode.is(node)) return !isBusy(node.table);
  if (DeleteQueryNode.is(node)) return !node.from.froms.every(isBusy);
  return !SelectQueryNode.is(node);
}

/** The same transaction, which shows each statement to `see` as it is built. */
function watched(tx: Writer, see: (statement: OperationNode) => void): Writer {
  return (tx as unknown as Sql).withPlugin({
    transformQuery({ node }) {
      see(node);
      return node;
    },
    transformResult: async ({ result }) => result,
  }) as unknown as Writer;
}

/**
 * The same transaction, which calls `onDoubt` before it may read steady tables otherwise than they were at its start:
 * when it changes one, and at any raw statement, which may wait for a lock.
 */
export function doubting(tx: Writer, onDoubt: () => void): Writer {
  return watched(tx, (statement) => {
    if (RawNode.is(statement) || mayChangeSteady(statement)) onDoubt();
  });
}

/** The same database, whose writes renew the stamp when they must. It is their last statement, so none waits long for it. */
export function stamping(database: Database): Database {
  const stamped =
    (write: Database['write']): Database['write'] =>
    (work, onWait) =>
      write(async (tx) => {
        let isDue = false;
        const result = await work(
          watched(tx, (statement) => {
            isDue ||= mayChangeSteady(statement);
          }),
        );
        if (isDue) await writeMeta(tx, 'stamp', crypto.randomUUID());
        return result;
      }, onWait);
  return { ...database, write: stamped(database.write), writeUpkeep: stamped(database.writeUpkeep) };
}
