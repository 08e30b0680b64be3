import type { SavedOrder } from '../../api/order.ts';
import { refuseIfAny } from '../../domain/errors.ts';
import { doseWarnings } from '../../domain/orders/dose.ts';
import { firstStatus } from '../../domain/orders/form.ts';
import { statuses } from '../../domain/orders/status.ts';
import { disabledHint } from '../../domain/orders/validation.ts';
import type { Writer } from '../db/database.ts';
import type { InputOfRoute, WriteContext } from '../handlers.ts';
import { draftNew, releaseErrorsOf } from './draft.ts';
import { type Event, recordEvents } from './history.ts';
import { loadOrder } from './load.ts';
import { presentOrder, readOrder } from './present.ts';
import { earlierOrder, hashOf } from './repeats.ts';
import { externalKeyOf, newOrderRow, takeOrderNumbers } from './store.ts';

const { online, created, scheduled } = statuses;

/** The statuses that a new order passes through, each with the action that leads to it. */
function firstSteps(first: number, release: boolean): Pick<Event, 'action' | 'changes'>[] {
  const step = (action: string, from: number | null, to: number): Pick<Event, 'action' | 'changes'> => ({
    action,
    changes: [{ field: 'status', from, to }],
  });
  return [
    step('create', null, first),
    ...(release && first === online.code ? [step('accept', online.code, created.code)] : []),
    ...(release ? [step('release', created.code, scheduled.code)] : []),
  ];
}

export function createOrder(
  { status: wanted, idempotencyKey, ...input }: InputOfRoute<'orders', 'create'>,
  context: WriteContext,
): Promise<SavedOrder> {
  const requestKey = idempotencyKey ? `${context.caller.id} ${idempotencyKey}` : null;
  return context.write((tx) => createWithin(tx, input, { release: wanted === scheduled.code, requestKey }, context));
}

/** A create as part of a larger write. */
export async function createWithin(
  tx: Writer,
  input: Record<string, unknown>,
  { release, requestKey }: { release: boolean; requestKey: string | null },
  { scope, caller, now }: Pick<WriteContext, 'scope' | 'caller' | 'now'>,
): Promise<SavedOrder> {
  const { order, errors } = await draftNew(tx, scope, input);
  const marks = {
    requestKey,
    requestHash: hashOf({ ...input, release }),
    externalKey: externalKeyOf(order),
  };
  const earlier = await earlierOrder(tx, scope, marks);
  if (earlier) {
    const repeat = `This create was sent before, and made order ${earlier.number}. No second order was made.`;
    return {
      ...(await readOrder(tx, scope, earlier.id)),
      warnings: [repeat, ...doseWarnings(await loadOrder(tx, earlier))],
      changes: [],
    };
  }

  refuseIfAny(
    'Save order error',
    [...errors, ...(release ? await releaseErrorsOf(tx, { order, errors }) : [])],
    disabledHint(errors),
  );

  const first = firstStatus(order);
  const row = { ...newOrderRow(order, await takeOrderNumbers(tx, 1), release ? scheduled.code : first), ...marks };
  const saved = await tx.insertInto('orders').values(row).returningAll().executeTakeFirstOrThrow();
  const events = firstSteps(first, release).map((step) => ({
    ...step,
    orderId: saved.id,
    at: now,
    username: caller.username,
  }));
  await recordEvents(tx, events);
  const changes = [{ field: 'status', from: null, to: row.status }];
  return { ...(await presentOrder(tx, saved)), warnings: doseWarnings(order), changes };
}
