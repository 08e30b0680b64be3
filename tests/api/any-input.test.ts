import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { allEndpoints } from '../../src/api/contract.ts';
import { httpStatusOf } from '../../src/api/http-errors.ts';
import { asPlannerError } from '../../src/domain/errors.ts';
import { anOrder, bytesOf, openCompany } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

const casesPerRoute = Number(process.env.PLANNER_TEST_CASES ?? 12);

const texts = [
  ...['', ' ', '%', '_', '\\', '!', "O'Neil", '"', "'; drop table users; --", '\u001b[2J', 'a\r\nb', '\0', '\ud800'],
  ...[
    '見本',
    '😀',
    '__proto__',
    'constructor',
    'toString',
    'x'.repeat(300),
    'x'.repeat(70_000),
    ',',
    '1,2',
    '{}',
    '[]',
  ],
  ...[
    '0',
    '1',
    '-1',
    '1.5',
    '1e9',
    'NaN',
    '99999999999999999999',
    '2147483648',
    '2026-02-30',
    '2026-09-14',
    '9999-12-31',
  ],
  ...['all', 'true', 'IT', 'APPLE', 'CURRENT', '4101', '200101', 'CA 1', 'ana@example.com'],
];
const numbers = [0, 1, 2, 3, -1, 0.5, 999, 2 ** 31 - 1, 2 ** 31, 2 ** 53, 1e300];
const anything = fc.oneof(fc.constantFrom(...texts, ...numbers, true, false, null), fc.jsonValue({ maxDepth: 2 }));

/** Values that mostly have the right shape, so that they get past the schema and reach the handler and its SQL. */
function likely(schema) {
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return fc.oneof(...options.map(likely));
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (schema.properties) return objectLike(schema);
  if (schema.type === 'array') return fc.array(likely(schema.items ?? {}), { maxLength: 3 });
  if (schema.type === 'string') return schema.pattern ? fc.constantFrom('1', '2') : fc.constantFrom(...texts);
  if (schema.type === 'number' || schema.type === 'integer')
    return fc.oneof(fc.constantFrom(1, 2), fc.constantFrom(...numbers));
  return schema.type === 'boolean' ? fc.boolean() : anything;
}

/** The required keys and a few others. With more, one wrong value would hide what the rest do. */
function objectLike({ properties, required = [] }) {
  const optional = Object.keys(properties).filter((key) => !required.includes(key));
  const value = (key) =>
    fc.oneof({ arbitrary: likely(properties[key]), weight: 9 }, { arbitrary: anything, weight: 1 });
  return fc
    .subarray(optional, { maxLength: Math.min(2, optional.length) })
    .chain((chosen) => fc.record(Object.fromEntries([...required, ...chosen].map((key) => [key, value(key)]))));
}

onBothDatabases((dialect) => {
  test('no body, sort or filter makes any route fail, and every answer has the shape of the contract', async () => {
    const { api, as } = await openCompany({ dialect });
    await api.orders.create({ ...anOrder, status: 2 });
    const callers = [as('admin', { dryRun: true }), as('ana', { dryRun: true })];
    const faults = [];
    let answered = 0;

    for (const [seed, { feature, name, route }] of (await allEndpoints()).entries()) {
      const schema = z.toJSONSchema(route.input, { io: 'input', unrepresentable: 'any' });
      // A route that signs in hashes a password each time.
      const numRuns = Math.ceil(
        route.effect === 'session' || !Object.keys(schema.properties ?? {}).length ? casesPerRoute / 12 : casesPerRoute,
      );
      for (const [index, sent] of fc.sample(likely(schema), { seed, numRuns }).entries()) {
        const input = feature === 'orders' && name === 'create' ? { ...anOrder, ...sent } : sent;
        const fault = await callers[index % 4 === 3 ? 1 : 0][feature][name](input).then(
          async (answer) => {
            answered++;
            if (route.output === 'file') return void (await bytesOf(answer));
            return route.output.safeParse(answer).error?.message;
          },
          (error) => (httpStatusOf(asPlannerError(error)) >= 500 ? error.message : undefined),
        );
        if (fault) faults.push(`${feature}.${name} ${JSON.stringify(input).slice(0, 200)}: ${fault.slice(0, 300)}`);
      }
    }
    expect(faults).toEqual([]);
    // Refusing everything would also pass.
    expect(answered).toBeGreaterThan(casesPerRoute * 10);
  });
});
