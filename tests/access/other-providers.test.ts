import { expect, test } from 'vitest';
import * as z from 'zod';
import { allEndpoints } from '../../src/api/contract.ts';
import { anOrder, bytesOf, openCompany, polishOrder } from '../support/company.ts';

/** What only the Polish provider's records hold. */
const polish = /Łąkowy|Grójec|Komora|200301|Kowalczyk|PO-SECRET|Mgła/;

/** Ways to point at those records, by the name of an input's key. */
const pointers = [
  [/^(id|ids|.*Ids?|reference)$/, [2, 3, 4]],
  [/^(reference|customers?|soldTo|shipTo)$/, ['200301', 'Sad Łąkowy']],
  [/^(reference|providers?)$/, ['4103']],
  [
    /^(text|name|customer|room|reference)$/,
    ['Łąkowy', 'Łąkowx', 'Komora 1', 'Kowalczyk', 'PO-SECRET', '100002', 'Serwis'],
  ],
  [/^(code|country|countries|countryCode)$/, ['PL']],
  [/^region$/, [1]],
];
const usual = { region: 'all', format: 'csv', from: '2026-09-01', to: '2026-09-30', date: '2026-09-14' };

function inputsOf(route) {
  const { properties = {}, required = [] } = z.toJSONSchema(route.input, { io: 'input', unrepresentable: 'any' });
  const valuesOf = (key) => pointers.flatMap(([pattern, values]) => (pattern.test(key) ? values : []));
  const base = Object.fromEntries([
    ...Object.entries(usual).filter(([key]) => key in properties),
    ...required.filter((key) => valuesOf(key).length > 0).map((key) => [key, valuesOf(key)[0]]),
  ]);
  const shaped = (key, value) => (properties[key].type === 'array' ? [value] : value);
  return [
    base,
    ...Object.keys(properties).flatMap((key) => valuesOf(key).map((value) => ({ ...base, [key]: shaped(key, value) }))),
  ];
}

test("no read route tells a planner anything of another provider's", async () => {
  const { api, as } = await openCompany();
  await api.contacts.create({ customer: '200101', lastname: 'Huber' });
  await api.contacts.create({ customer: '200301', lastname: 'Kowalczyk' });
  await api.recommendations.create({ provider: '4103', crop: 'APPLE', message: 'Mgła' });
  await api.orders.create({ ...anOrder, status: 2 });
  await api.orders.create({ ...polishOrder, customerPO: 'PO-SECRET', status: 2 });

  /** The routes that tell. A refusal may repeat what was asked, and nothing more. */
  async function telling(client) {
    const names = new Set();
    for (const { feature, name, route } of (await allEndpoints()).filter(({ route }) => route.effect === 'read')) {
      for (const input of inputsOf(route)) {
        const answer = await client[feature][name](input).catch((error) => error.toJSON());
        const text = answer?.body ? String(await bytesOf(answer)) : JSON.stringify(answer);
        const asked = Object.values(input)
          .flat()
          .filter((value) => polish.test(value));
        if (polish.test(asked.reduce((rest, value) => rest.replaceAll(value, ''), text)))
          names.add(`${feature}.${name}`);
      }
    }
    return [...names];
  }

  // The same questions do reach those records for someone who may see them.
  expect((await telling(api)).length).toBeGreaterThan(25);
  expect(await telling(as('planner'))).toEqual([]);
});
