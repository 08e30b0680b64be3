import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkNode } from '../../src/commands/doctor/machine.ts';
import { openCli, openCompanyCli } from '../support/cli.ts';
import { openServer } from '../support/network.ts';
import { openSpecService } from '../support/spec-service.ts';

/** The exit code, and each check's last finding as one line. Whatever is not well must have a mend. */
async function examined(planner, options = {}) {
  const { code, json } = await planner('doctor --json', options);
  expect(json.filter(({ status, mend }) => /warning|failed/.test(status) && !mend)).toEqual([]);
  const lines = json.map(({ check, status, message, mend }) => [check, `${status}: ${message} ${mend ?? ''}`]);
  return { code, ...Object.fromEntries(lines) };
}

const matching = (patterns) =>
  Object.fromEntries(
    Object.entries(patterns).map(([key, each]) => [key, key === 'code' ? each : expect.stringMatching(each)]),
  );

test('a new workspace passes with warnings, and stuck work fails it', async () => {
  const { planner, api, database, home } = await openCompanyCli();
  chmodSync(join(home, 'credentials.json'), 0o644);
  expect(await examined(planner, { columns: 60 })).toMatchObject(
    matching({
      code: 0,
      terminal: /^warning.*80x24/,
      home: /^warning.*chmod 600/,
      doses: /^warning.*34 sample materials, 20 sample rates/,
      mail: /^warning.*mail\.host/,
      work: /^ok/,
    }),
  );
  await api.settings.set({ key: 'mail.host', value: '127.0.0.1' });
  await api.settings.set({ key: 'mail.sender', value: 'planner@example.com' });
  await api.mail.test({ to: 'ana@example.com' });
  const longAgo = '2020-01-01T00:00:00.000Z';
  await database.write((tx) => tx.updateTable('runs').set({ createdAt: longAgo, dueAt: longAgo }).execute());
  expect(await examined(planner)).toMatchObject(matching({ code: 1, mail: /^ok/, work: /^failed.*waited/ }));
});

test('a missing workspace, an unwritable home and a broken config are named', async () => {
  const { planner, home } = openCli();
  expect(await examined(planner)).toMatchObject(
    matching({ code: 1, profile: /^failed.*planner demo/, doses: /^skipped/ }),
  );
  mkdirSync(home);
  writeFileSync(join(home, 'config.json'), '{');
  expect((await examined(planner)).config).toMatch(/^failed.*config\.json/);
  const env = { PLANNER_HOME: join(home, 'config.json', 'below') };
  expect((await examined(planner, { env })).home).toMatch(/^warning.*cannot be written/);
});

test('of a service it checks the way there and the sign-in, and skips what the role may not see', async () => {
  const { url, tokenOf } = await (await openCompanyCli()).serve();
  const { planner, home } = openCli({ PLANNER_URL: url, PLANNER_TOKEN: await tokenOf('planner') });
  const under = (env) => examined(planner, { env });
  expect(await under({})).toMatchObject(
    matching({ code: 0, service: /^ok/, clock: /^ok/, 'sign-in': /^ok: planner@example.com/, mail: /^skipped/ }),
  );
  expect(await under({ PLANNER_TOKEN: 'old', NODE_EXTRA_CA_CERTS: join(home, 'none.pem') })).toMatchObject(
    matching({ code: 1, 'sign-in': /^failed.*PLANNER_TOKEN/, certificates: /^failed.*none\.pem/ }),
  );

  const proxy = await openServer((_, response) => response.writeHead(407).end());
  const refused = await under({ HTTP_PROXY: proxy.url.replace('//', '//ana:hunter2@') });
  expect(refused).toMatchObject(matching({ code: 1, proxy: /^ok.*HTTP_PROXY/, service: /^failed.*407/ }));
  expect(JSON.stringify(refused)).not.toContain('hunter2');
});

test("a service with only the specification's routes and a wrong clock is a warning", async () => {
  const { url, token, routes } = await openSpecService(1);
  routes['GET /resources/info.json'] = () => [200, {}, { date: new Date(Date.now() + 600_000).toUTCString() }];
  expect(await examined(openCli({ PLANNER_URL: url, PLANNER_TOKEN: token }).planner)).toMatchObject(
    matching({ code: 0, service: /^warning.*specification/, clock: /^warning.*10 minutes behind/, doses: /^skipped/ }),
  );
});

test('Node.js before 20.19 fails', () => {
  expect(['20.9.0', '20.19.0', '100.0.0'].map((version) => checkNode(version).status)).toEqual(['failed', 'ok', 'ok']);
});
