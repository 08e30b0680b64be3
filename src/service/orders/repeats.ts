import { createHash } from 'node:crypto';
import { type Scope, wholeCompany } from '../../domain/access/scope.ts';
import { inArchive } from '../../domain/archives/archive.ts';
import { PlannerError } from '../../domain/errors.ts';
import { isObject } from '../../domain/fields.ts';
import { locateArchived } from '../archives/read.ts';
import { type Condition, equals, someOf } from '../db/conditions.ts';
import type { Writer } from '../db/database.ts';
import { archivedOrdersIn, ordersIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import { takeOrderNumbers } from './store.ts';

/** How a create is known when it comes again. */
type Marks = Pick<Row<'orders'>, 'requestKey' | 'requestHash' | 'externalKey'>;

/** The same for the same input, whatever the order of its keys. */
export function hashOf(input: object): string {
  const sorted = (_: string, value: unknown): unknown =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return createHash('sha256').update(JSON.stringify(input, sorted)).digest('base64url').slice(0, 22);
}

/** The order that this same create made before. Another order under the same key or external id is a conflict. */
export async function earlierOrder(tx: Writer, scope: Scope, marks: Marks): Promise<Row<'orders'> | undefined> {
  const { requestKey, externalKey, requestHash } = marks;
  if (!requestKey && !externalKey) return undefined;
  // Locks the counter, so that a twin that is still being saved has finished before we look.
  await takeOrderNumbers(tx, 0);
  const same = someOf(equals('requestKey', requestKey), equals('externalKey', externalKey));
  const row = await ordersIn(tx, wholeCompany).selectAll().where(same).executeTakeFirst();
  if (!row) return refuseIfArchived(tx, scope, marks, same);
  const isWithinReach = await ordersIn(tx, scope).select('id').where('id', '=', row.id).executeTakeFirst();
  if (isWithinReach && row.requestHash === requestHash) return row;
  const owner = isWithinReach ? `order ${row.number}` : 'another order';
  throw new PlannerError('conflict', 'Save order error', {
    errors: [
      {
        field: takenField(marks, row),
        message: `Already exists: it belongs to ${owner}, which was made from other values.`,
      },
    ],
    hint: 'Edit that order, or give this one a value of its own.',
    conflictingOrderNumber: isWithinReach ? row.number : undefined,
  });
}

function takenField({ requestKey }: Marks, holder: Pick<Marks, 'requestKey'>): string {
  return requestKey && holder.requestKey === requestKey ? 'idempotencyKey' : 'externalId';
}

/** An archived order keeps its keys, or restoring it would clash. */
async function refuseIfArchived(tx: Writer, scope: Scope, marks: Marks, same: Condition): Promise<undefined> {
  const row = await archivedOrdersIn(tx, wholeCompany).select('requestKey').where(same).executeTakeFirst();
  if (!row) return undefined;
  const found = await locateArchived({ db: tx, scope }, same);
  const owner = found ? `order ${found.number}, ${inArchive(found.archive.name)}` : 'another order';
  throw new PlannerError('conflict', 'Save order error', {
    errors: [{ field: takenField(marks, row), message: `Already exists: it belongs to ${owner}.` }],
    hint: 'Give this one a value of its own.',
    conflictingOrderNumber: found?.number,
  });
}
