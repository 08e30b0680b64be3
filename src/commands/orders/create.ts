import { parseInput } from '../../api/parse-input.ts';
import { orderInput, type SavedOrder } from '../../api/routes/orders.ts';
import { asPlannerError } from '../../domain/errors.ts';
import { orderFields } from '../../domain/orders/input.ts';
import { statuses } from '../../domain/orders/status.ts';
import { orders } from '../../resources/orders.ts';
import { command } from '../kit/command.ts';
import { nameOf, readJsonObject } from '../kit/read-input.ts';
import { toggle, word } from '../kit/words.ts';

type Key = keyof typeof orderFields;

/** What to ask for next, unless an answer so far is wrong. Only the service knows what this order needs. */
function firstMissing(refusal: unknown, given: object): Key | undefined {
  const keys = asPlannerError(refusal).errors.map(({ field }) => field);
  if (!keys.every((key): key is Key => key in orderFields && !(key in given))) return undefined;
  // The provider comes with the customer, as a rule.
  return keys.find((key) => key !== 'provider') ?? keys[0];
}

export default command({
  description:
    'Give the order as a JSON file, as flags, or as both: a flag beats the file. On a terminal, without a file, it asks for what is missing. A key of the file is its flag in camel case, such as "soldTo".',
  examples: [
    'planner orders create --file order.json --release',
    'planner orders create --type SMARTFRESH --sold-to 100101 --room "CA 1" --crop APPLE --formulation POUCHES --rate HIGH --dry-run',
  ],
  flags: {
    file: word({ label: 'The order as JSON', help: '- reads standard input' }),
    release: toggle('Also release it for work'),
  },
  form: orderFields,
  prints: orders,
  async run({ file, release, form }, { api, ask, print, io }) {
    const input = file
      ? { ...parseInput(orderInput, await readJsonObject(file, io), `${nameOf(file)} is not an order.`), ...form }
      : await ask.form(orderFields, form);
    const { code: status } = release ? statuses.scheduled : statuses.created;
    const create = (given: typeof input): Promise<SavedOrder> =>
      api.orders.create({ ...given, status }).catch(async (error: unknown) => {
        const missing = ask.interactive && !file && firstMissing(error, given);
        if (!missing) throw error;
        return create({
          ...given,
          ...(await ask.form({ [missing]: { ...orderFields[missing], required: true } }, {})),
        });
      });
    const order = await create(input);

    if (print.isTerminalTable) await print.record(orders, order);
    await print.saved(orders, order, `Order ${order.number}`, release ? 'created and released' : 'created');
    for (const warning of order.warnings) print.warn(warning);
  },
});
