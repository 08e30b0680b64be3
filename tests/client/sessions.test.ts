import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { allEndpoints } from '../../src/api/contract.ts';
import { connect } from '../../src/profiles/connect.ts';
import { password, standIn } from '../cli/support.ts';
import { openCli, openCompanyCli } from '../support/cli.ts';
import { openCompany, refusal } from '../support/company.ts';
import { openSpecService } from '../support/spec-service.ts';

/** Each route that writes and is not refused as read-only. */
async function notRefused(target) {
  const { send, close } = await connect({ kind: 'service', ...target }, { env: {} });
  onTestFinished(close);
  const writes = (await allEndpoints()).filter(({ route }) => route.effect === 'write');
  const passed = [];
  for (const endpoint of writes) {
    const { code, message } = await refusal(send({ ...endpoint, mode: 'call', input: {} }));
    if (code !== 'forbidden' || !message.includes('read-only')) passed.push(endpoint.route.path);
  }
  expect(writes.length).toBeGreaterThan(80);
  return passed;
}

test('a read-only profile sends no write at all', async () => {
  const { url, requests } = await standIn();
  expect(await notRefused({ url, token: 'token', profile: 'production', readOnly: true })).toEqual([]);
  expect(requests).toEqual([]);
});

test("a super admin's read-only token is refused every write that takes a token", async () => {
  const { api, serve } = await openCompany();
  const { token } = await api.tokens.create({ name: 'ci', readOnly: true });
  expect(await notRefused({ url: (await serve()).url, token, readOnly: false })).toEqual(['/my/resetPassword']);
});

test('an expired session says how to sign in again, and that works', async () => {
  const company = await openCompanyCli();
  await company.planner('recover admin@example.com --password-stdin', { stdin: password });
  const { url } = await company.serve();
  const { planner } = openCli();
  const login = (line) => planner(`${line} --username admin@example.com --password-stdin`, { stdin: password });
  await login(`login --url ${url} --profile team`);
  await company.database.write((tx) => sql`update tokens set "expiresAt" = '2020-01-01T00:00:00.000Z'`.execute(tx));

  const { code, error } = await planner('orders list --json');
  expect([code, error.hint]).toEqual([4, 'Sign in again with "planner login --profile team".']);
  await login(/"planner (.*)"/.exec(error.hint)[1]);
  expect((await planner('orders list --json')).json).toEqual([]);
});

test("another service's bare 401 names the variable that the token came from", async () => {
  const { url } = await openSpecService(1);
  const { code, stderr } = await openCli({ PLANNER_URL: url, PLANNER_TOKEN: 'old' }).planner('orders list');
  expect([code, stderr]).toEqual([4, expect.stringMatching(/session has ended.*\n.*PLANNER_TOKEN/)]);
});
