import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { orderTypes } from '../../src/domain/orders/types.ts';
import { filesIn, fixtures, importCompany } from '../imports/importing.ts';
import { openCompanyCli } from '../support/cli.ts';
import { password } from './support.ts';

const folder = fileURLToPath(new URL('../../fixtures/orders/', import.meta.url));
const fileOf = (type) => `${type.toLowerCase().replaceAll('_', '-')}.json`;

async function createEach(planner) {
  for (const type of orderTypes) {
    const release = type === 'FRESHSTART' ? '' : '--release';
    const made = await planner(`orders create --file "${folder}${fileOf(type)}" ${release} --json`);
    expect(made.code, `${type}\n${made.stderr}`).toBe(0);
    expect(made.json).toMatchObject({ type, status: release ? 2 : 1 });
  }
}

test('there is an order input for each type', () => {
  expect(readdirSync(folder).sort()).toEqual(orderTypes.map(fileOf).sort());
});

test('each can be created and released in the company of fixtures/company', async () => {
  const { planner, api } = await openCompanyCli({ empty: true });
  await importCompany(api, filesIn(fixtures, '.csv'));
  await planner(
    'users create --username ana@example.com --firstname Ana --lastname Example --role plannerApplicator --provider 4101 --provider 4302 --password-stdin',
    { stdin: password },
  );
  await createEach(planner);
});

test('and in the company of the tests', async () => {
  await createEach((await openCompanyCli()).planner);
});
