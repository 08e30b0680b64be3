import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { allEndpoints } from '../../src/api/contract.ts';
import { pathsOf } from '../../src/api/route.ts';
import { anOrder, openCompany, wrongFields } from '../support/company.ts';

const requests = readFileSync(new URL('./spec-routes.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => /^[A-Z]/.test(line))
  .map((line) => {
    const [, method, path, json = '{}', status = 200, said = ''] =
      /^(\w+) (\S+)(?: ([[{].*?))?(?: => (\d+) (.*))?$/.exec(line);
    return { method, path, json, status: Number(status), said };
  });

const uploads = {
  'checklist.pdf': '%PDF-1.4 signed',
  'plants.csv': readFileSync(new URL('../../fixtures/company/plants.csv', import.meta.url)),
  'CTY sales org.csv': readFileSync(new URL('../../fixtures/company/CTY sales org.csv', import.meta.url)),
  'rooms.csv': 'Ship to,Room name,Volume,Unit\n200101,CA 10,500,M3\n',
  'account-managers.csv': 'SAP number,Name,Email\n901,Max Verdi,max@example.com\n',
  'contacts.csv': 'Customer,First name,Last name,Phone\n200101,Lia,Rossi,0473 2\n',
};

// A parameter in our path must stand where the spec has one, or /rooms/{id} would pass for /rooms/anything.
const placeOf = (method, path) => `${method} ${path.replace(/\{\w+\}/g, '{}')}`;

async function routesByPlace() {
  const places = (await allEndpoints()).flatMap(({ route }) =>
    pathsOf(route).map((path) => [placeOf(route.method, path), route]),
  );
  return new Map(places);
}

/** As the spec's portal sends it: a download has its token in the query. */
function send(url, token, { method, path }, input, isDownload) {
  const { '?': beside, form, file, ...named } = input;
  const rest = Object.fromEntries(Object.entries(named).filter(([key]) => !path.includes(`{${key}}`)));
  const query = new URLSearchParams({ ...(method === 'GET' ? rest : beside), ...(isDownload && { token }) });
  let body = method === 'GET' ? undefined : JSON.stringify(Array.isArray(input) ? input : rest);
  if (form) body = new URLSearchParams(form);
  if (file) {
    body = new FormData();
    body.append('file', new Blob([uploads[file]]), file);
  }
  const headers = isDownload ? {} : { authorization: `Bearer ${token}` };
  return fetch(`${url}${path.replace(/\{(\w+)\}/g, (_, key) => named[key])}?${query}`, { method, headers, body });
}

test("each of the spec's 156 routes is in the contract, with its method", async () => {
  const routes = await routesByPlace();
  const wanted = new Set(requests.map(({ method, path }) => placeOf(method, path)));
  expect(wanted.size).toBe(156);
  expect([...wanted].filter((place) => !routes.has(place))).toEqual([]);
});

test("each of them takes a request in the spec's own names", async () => {
  const routes = await routesByPlace();
  const { api, serve } = await openCompany();
  await api.contacts.create({ customer: '200101', lastname: 'Müller' });
  const group = await api.varietyGroups.create({ countryCode: 'IT', name: 'Greens' });
  const variety = await api.varieties.create({ countryCode: 'IT', crop: 'APPLE', name: 'Gala', code: 'GAL' });
  await api.accountManagers.create({ number: '900', name: 'Mia Bianchi' });
  const { url, tokenOf, failures } = await serve();
  const token = await tokenOf('admin');

  const wrong = [];
  for (const request of requests) {
    const { method, path, json, status, said } = request;
    const input = JSON.parse(json.replaceAll('"$variety"', variety.id).replaceAll('"$group"', group.id));
    const answer = await send(url, token, request, input, routes.get(placeOf(method, path))?.output === 'file');
    const text = await answer.text();
    if (answer.status !== status || !text.includes(said))
      wrong.push(`${method} ${path}: ${answer.status} ${text.slice(0, 400)}`);
  }
  expect(wrong).toEqual([]);
  expect(failures).toEqual([]);
});

test("the spec's ways to write a filter narrow a list as ours do", async () => {
  const { api } = await openCompany();
  const names = async (body) => (await api.customers.page(body)).content.map(({ name }) => name);
  expect(await names({ filter: { country: 'PL' } })).toEqual(['Sad Łąkowy']);
  expect(await names({ awp_update: true })).toEqual([]);
  expect(await wrongFields(names({ filter: { nmae: 'x' } }))).toEqual({ nmae: 'Unknown key. Did you mean name?' });
  expect(await wrongFields(names({ filter: 'Sad' }))).toHaveProperty('filter');

  await api.orders.create(anOrder);
  const until = (applicationScheduledTo) => api.orders.allIds({ applicationScheduledTo });
  expect(await until('2026-09-14T23:59:59.999+02:00')).toEqual([1]);
  expect(await until('2026-09-13 23:59:59')).toEqual([]);
  expect(await wrongFields(until('2026-09-14T07:00:00+02:00'))).toHaveProperty('applicationScheduledTo');
});
