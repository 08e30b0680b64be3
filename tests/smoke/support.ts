import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { sql } from 'kysely';
import { hashPassword } from '../../src/service/auth/password-hashes.ts';
import { openCli } from '../support/cli.ts';
import { alter, anOrder, openCompany } from '../support/company.ts';
import { openServer } from '../support/network.ts';

export const password = 'Tr1cky "pass" & <wörd>\\';

/**
 * A served company in `staging` with three orders, behind a proxy. `fault(exchange)` may answer in the service's place:
 * it gets `{ path, body, headers, response, pass }`, and gives `{ status, headers, body }`, or nothing to let it through.
 */
export async function openEnvironment({ dialect = 'sqlite', empty = false, clock = undefined, tls = undefined } = {}) {
  const company = await openCompany({ dialect, empty, clock });
  const { api, database } = company;
  await api.settings.set({ key: 'buildEnv', value: 'staging' });
  for (const room of empty ? [] : ['CA 1', 'CA 2', 'CA 1']) await api.orders.create({ ...anOrder, room, status: 2 });
  const served = await company.serve();
  const token = await served.tokenOf('admin');
  const asked = [];
  let fault = null;

  const proxy = await openServer(async (request, response) => {
    const { method, url } = request;
    const sent = await buffer(request);
    const path = url.replace(/\?.*/, '').replace('/v1/planner', '');
    asked.push({ method, url, path });
    async function pass(more = {}) {
      const headers = { ...request.headers, ...more };
      const [answer] = await once(httpRequest(served.url + url, { method, headers }).end(sent), 'response');
      const { 'content-length': _, 'transfer-encoding': __, ...kept } = answer.headers;
      return { status: answer.statusCode, headers: kept, body: await buffer(answer) };
    }
    const exchange = { method, path, body: String(sent), headers: request.headers, response, pass };
    const { status = 200, headers, body } = (await fault?.(exchange)) ?? (await pass());
    response.writeHead(status, headers).end(body);
  }, tls);

  // The command must switch retries off by itself.
  const { planner } = openCli({ PLANNER_URL: proxy.url, PLANNER_TOKEN: token, PLANNER_RETRIES: '2' });
  async function smoke(flags = '', { env = {}, through = undefined } = {}) {
    [fault, asked.length] = [through, 0];
    return withChecks(await planner(`smoke --json ${flags}`, { env }));
  }

  /** The variables that sign in with a password. */
  async function login() {
    const passwordHash = await hashPassword(password);
    await alter(database, 'users', 1, { passwordHash, passwordSetAt: new Date().toISOString() });
    return { PLANNER_TOKEN: '', PLANNER_USERNAME: 'admin@example.com', PLANNER_PASSWORD: password };
  }
  const breakWith = (next) => {
    fault = next;
  };
  return { ...company, ...served, url: proxy.url, token, asked, planner, smoke, login, breakWith, as: company.as };
}

/** Adds the checks of a JSON report: `failed` and `skipped` as messages by name, and `check(name)`. */
export function withChecks(run) {
  const { checks } = run.json;
  const those = (wanted) =>
    Object.fromEntries(checks.filter(({ status }) => status === wanted).map(({ name, message }) => [name, message]));
  const check = (name) => checks.find((each) => each.name === name);
  return Object.assign(run, { failed: those('failed'), skipped: those('skipped'), passed: those('passed'), check });
}

/** A fault of one path. */
export const at = (wanted, answer) => (exchange) => (exchange.path === wanted ? answer(exchange) : undefined);

/** Changes the JSON of the real answer. */
export const editing =
  (edit) =>
  async ({ pass }) => {
    const answer = await pass();
    const json = JSON.parse(answer.body);
    if (answer.status === 200) edit(json);
    return { ...answer, body: JSON.stringify(json) };
  };

/** Every row of every table, but the stamp, which any write changes. */
export async function dump({ read, dialect }) {
  const listing =
    dialect === 'sqlite'
      ? sql`select name from sqlite_schema where type = 'table' and sql not like 'create virtual%'`
      : sql`select tablename as name from pg_tables where schemaname = current_schema()`;
  const tables = {};
  for (const { name } of (await listing.execute(read)).rows) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(read);
    tables[name] = rows
      .filter(({ key }) => name !== 'meta' || key !== 'stamp')
      .map((row) => JSON.stringify(row))
      .sort();
  }
  return tables;
}

export function changedTables(before, after) {
  return Object.keys(after)
    .filter((name) => before[name].join() !== after[name].join())
    .sort();
}
