import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { SavedOrder } from '../../api/order.ts';
import { answerLost, asPlannerError, PlannerError } from '../../domain/errors.ts';
import { orderFields } from '../../domain/orders/input.ts';
import { statuses } from '../../domain/orders/status.ts';
import { orders } from '../../resources/orders.ts';
import { command } from '../kit/command.ts';
import { toggle, word } from '../kit/words.ts';
import { orderFile, readOrderInput } from './input.ts';

const pausesInMs = [200, 1000];

/** Sends again while no answer comes. The key keeps that from making a second order. */
async function untilAnswered(send: () => Promise<SavedOrder>, key: string, attempt = 0): Promise<SavedOrder> {
  try {
    return await send();
  } catch (thrown) {
    const error = asPlannerError(thrown);
    const neverArrived = attempt === 0 && error.errorCode !== answerLost && error.errorCode !== 'databaseDown';
    if (error.code !== 'unreachable' || neverArrived) throw thrown;
    const pause = pausesInMs[attempt];
    if (pause !== undefined) return setTimeout(pause).then(() => untilAnswered(send, key, attempt + 1));
    const hint = `The order may exist. Run the same command with --idempotency-key ${key}: it will not make a second one.`;
    throw new PlannerError('unreachable', error.message, { hint, errorCode: answerLost, cause: error.cause });
  }
}

export default command({
  description:
    'Give the order as a JSON file, as flags, or as both. On a terminal, without a file, it walks through what the form still needs. A key of the file is its flag in camel case, such as "soldTo".',
  examples: [
    'planner orders create',
    'planner orders create --file order.json --release',
    'planner orders create --type SMARTFRESH --sold-to 700001 --room "CA 1" --crop APPLE --formulation POUCHES --rate HIGH --dry-run',
  ],
  flags: {
    file: orderFile,
    release: toggle('Also release it for work'),
    idempotencyKey: word({ label: 'Running it again with this key makes no second order', placeholder: 'KEY' }),
  },
  form: orderFields,
  prints: orders,
  async run({ file, release = false, idempotencyKey = randomUUID(), form }, context) {
    const { api, ask, print, io } = context;
    const { version: _, ...given } = await readOrderInput(file, form, io);
    const walks = ask.interactive && !file;
    const filled = walks
      ? await (await import('./walk.ts')).walkThroughForm(given, release, context)
      : { input: file ? given : await ask.form(orderFields, given), release };
    const { code: status } = filled.release ? statuses.scheduled : statuses.created;
    const send = (): Promise<SavedOrder> => api.orders.create({ ...filled.input, status, idempotencyKey });
    const order = await (print.isDryRun ? send() : untilAnswered(send, idempotencyKey));

    if (print.isTerminalTable) await print.record(orders, order);
    await print.saved(orders, order, `Order ${order.number}`, filled.release ? 'created and released' : 'created');
    for (const warning of order.warnings) print.warn(warning);
  },
});
