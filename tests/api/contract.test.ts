import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { allEndpoints } from '../../src/api/contract.ts';
import { pathsOf } from '../../src/api/route.ts';
import { openCompanyCli } from '../support/cli.ts';
import { openCompany } from '../support/company.ts';

test('the service publishes a valid OpenAPI document, to anyone', async () => {
  const { url } = await (await openCompany({ empty: true })).serve();
  const document = await (await fetch(`${url}/openapi.json`)).json();
  expect(await new Validator().validate(document)).toEqual({ valid: true });

  const { post, put } = document.paths['/v1/planner/rooms'];
  expect(post.requestBody.content['application/json'].schema.properties).toHaveProperty('volume');
  expect(put.description).toMatch(/^Open to superAdmin, admin/);
  expect(document.paths['/v1/planner/rooms/{id}'].get.parameters).toMatchObject([{ name: 'id', in: 'path' }]);
  expect(document.paths['/authenticate'].post.security).toEqual([]);
  expect(Object.keys(document.paths)).toEqual(
    expect.arrayContaining(['/dry-run/v1/planner/rooms', '/stream/v1/planner/rooms/page']),
  );
});

test('no two routes share a method and a path', async () => {
  const places = (await allEndpoints()).flatMap(({ route }) =>
    pathsOf(route).map((path) => `${route.method} ${path.replace(/\{\w+\}/g, '{}')}`),
  );
  expect(places.filter((place, index) => places.indexOf(place) !== index)).toEqual([]);
});

test('planner api calls any route by its path', async () => {
  const { planner } = await openCompanyCli();
  expect((await planner('api /v1/planner/rooms/1/')).json).toMatchObject({ name: 'CA 1' });
  expect((await planner('api v1/planner/rooms/byShipToIdAndSoldTo?shipToId=1 --fields name')).json).toEqual([
    { name: 'CA 1' },
    { name: 'CA 2' },
  ]);
  const page = await planner('api /v1/planner/rooms/page --input -', { stdin: '{"name": "007"}' });
  expect(page.json).toMatchObject({ totalElements: 1, content: [{ volume: 415.25 }] });
  expect((await planner('api /stream/v1/planner/rooms/page')).stdout.trimEnd().split('\n')).toHaveLength(4);
});

test('planner api writes only when it is told to, and keeps the exit codes', async () => {
  const { planner, api } = await openCompanyCli();
  expect(await planner('api /v1/planner/rooms/disable/1')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('-X PUT'),
  });
  expect((await planner('api -X put /v1/planner/rooms/disable/1 --dry-run')).json.enabled).toBe(false);
  expect((await planner('api -X PUT /dry-run/v1/planner/rooms/disable/1')).json.enabled).toBe(false);
  expect(await api.rooms.isEnabled({ id: 1 })).toBe(true);

  expect((await planner('api -X PUT /v1/planner/rooms/disable/1 --as reporter@example.com')).code).toBe(4);
  expect((await planner('api -X PUT /v1/planner/rooms/disable/1')).stderr).toContain('Writing to profile "local"');
  expect(await api.rooms.isEnabled({ id: 1 })).toBe(false);

  expect((await planner('api /v1/planner/rooms --input -', { stdin: '{}' })).code).toBe(3);
  const typo = await planner('api /v1/planner/room/page --json');
  expect([typo.code, typo.error.message]).toEqual([5, expect.stringContaining('Did you mean /v1/planner/rooms/page?')]);
});
