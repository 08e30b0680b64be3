// Another project's script. try-install.js compiles it beside an installed package, and runs it against the demo.
import { type Calculation, calculateMaterials, checkOrderInput, createClient, type Order, PlannerError } from 'planner';

function expect(holds: boolean, what: string): void {
  if (!holds) throw new Error(`The library failed: ${what}`);
}

const planner = createClient();
try {
  const orders: Order[] = [];
  for await (const batch of planner.api.orders.page.all({ region: 'all', season: 'all' })) orders.push(...batch);
  expect(orders.length === 50, 'listing the 50 orders');

  const refusal = await planner.order(7).catch((error: unknown) => error);
  expect(refusal instanceof PlannerError && refusal.code === 'not_found', 'refusing an unknown order');
  expect(checkOrderInput({ type: 'SMARTFRSH' })[0]?.field === 'type', 'checking an input');
  expect((await planner.validateOrder({ type: 'SMARTFRESH' })).length > 0, 'validating an order');

  const catalogue = await planner.catalogue('APPLE', 'IT');
  const dose: Calculation = calculateMaterials({ volume: 1000, formulation: 'POUCHES', rate: 'HIGH' }, catalogue);
  const grams = dose.materials.reduce((sum, line) => sum + line.totalContent, 0);
  expect(grams === 70 && dose.basis === 'sample', 'dosing 1000 m³ at 0.07 g');
} finally {
  await planner.close();
}

/** Never called. Each line must fail to compile, as it would not if the types had come to `any`. */
export function misuse(order: Order): void {
  // @ts-expect-error
  planner.api.orders.get({ number: order.number });
  // @ts-expect-error
  order.shipTo.name.toFixed();
  // @ts-expect-error
  planner.api.orders.page().then((page) => page.content[0]?.nothing);
}
