import { readFileSync } from 'node:fs';

/** The order input of a type in fixtures/orders. Each fits the test company. */
export function fixtureOf(type) {
  const file = new URL(`../../fixtures/orders/${type.toLowerCase().replaceAll('_', '-')}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** An answered order, less what tells it from a copy. */
export function contentOf({
  id: _id,
  number: _number,
  version: _version,
  warnings: _warnings,
  changes: _changes,
  ...order
}) {
  return order;
}
