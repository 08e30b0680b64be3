import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { Parser } from 'tap-parser';
import { expect, test } from 'vitest';
import { openCli } from '../support/cli.ts';
import { scratchFolder } from '../support/databases.ts';
import { openServer } from '../support/network.ts';
import { at, openEnvironment, password } from './support.ts';

/** The elements of a well-formed document, each with the name of the test case that it is in. */
function elementsOf(file) {
  const elements = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name: tag, attributes }) => {
    elements.push({ tag, within: elements.findLast((each) => each.tag === 'testcase')?.name, ...attributes });
  });
  parser.write(readFileSync(file, 'utf8')).close();
  return (wanted) => elements.filter(({ tag }) => tag === wanted);
}

const tapEvents = (text, wanted) =>
  Parser.parse(text, { strict: true }).flatMap(([event, value]) => (event === wanted ? [value] : []));

test('the table, JUnit and TAP tell the same, whatever text a failure holds', async () => {
  const { planner, breakWith, tokenOf } = await openEnvironment({ empty: true });
  const message = '<b>&"]]> # SKIP\nok 99\u001b[2J\u0000\uffff\ud800 Łąka';
  breakWith(at('/season/page', () => ({ status: 500, body: JSON.stringify({ message }) })));
  const junit = join(scratchFolder(), 'smoke.xml');
  const env = { PLANNER_TOKEN: await tokenOf('admin') };
  const flags = 'smoke --only admin,documents';

  const table = await planner(`${flags} --junit ${junit}`, { env });
  expect(table.code).toBe(1);
  expect(table.stdout).toMatch(/^FAILED +admin\.seasons +\d+ ms +POST .* HTTP 500\. <b>.*\\u001b/m);
  expect(table.stdout).toMatch(/^skipped +documents\.pdf +There is no order within reach\.$/m);
  expect(table.stdout).toMatch(/^6 passed, 1 failed and 1 skipped in [\d.]+ s, on http/m);

  const all = elementsOf(junit);
  expect(all('testsuite')).toMatchObject([{ tests: '8', failures: '1', skipped: '1', errors: '0' }]);
  expect(all('testcase')).toHaveLength(8);
  expect(all('failure')).toMatchObject([
    { within: 'admin.seasons', message: expect.stringMatching(/<b>&"]]>.*Łąka$/) },
  ]);
  expect(all('skipped')).toMatchObject([{ within: 'documents.pdf', message: 'There is no order within reach.' }]);

  const tap = await planner(`${flags} --tap`, { env });
  expect([tap.code, tapEvents(tap.stdout, 'extra')]).toEqual([1, []]);
  expect(tapEvents(tap.stdout, 'complete')).toMatchObject([
    {
      ...{ ok: false, count: 8, fail: 1, skip: 1, plan: { end: 8 } },
      failures: [{ name: 'admin.seasons', diag: { message: expect.stringContaining('# SKIP\nok 99') } }],
    },
  ]);
});

test('a service that cannot be reached is exit 1, and has its JUnit file', async () => {
  const { url, close } = await openServer(() => undefined);
  await close();
  const { planner } = openCli({ PLANNER_URL: url, PLANNER_TOKEN: 'unused-token' });
  const junit = join(scratchFolder(), 'smoke.xml');
  const { code, stdout, stderr } = await planner(`smoke --junit ${junit}`);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/service\.reach: .*the connection was refused/)]);
  expect(stdout).toMatch(/^\d+ more checks were skipped, since service\.reach failed\.$/m);
  expect(elementsOf(junit)('failure')).toMatchObject([{ within: 'service.reach' }]);

  const nowhere = await planner(`smoke --junit ${join(junit, 'below.xml')}`);
  expect(nowhere).toMatchObject({ code: 3, stdout: '', stderr: expect.stringContaining('Cannot write') });
});

test('no report holds a secret that a broken service echoes', async () => {
  const { planner, breakWith, login } = await openEnvironment({ empty: true });
  const env = await login();
  const junit = join(scratchFolder(), 'smoke.xml');
  const echo = (message) => ({ status: 500, body: JSON.stringify({ message, hint: message }) });
  const token = 'a-gateways-own-t0ken';
  const echoed = (body) => `${body} ${password} ${encodeURIComponent(password)}`;
  const cases = [
    [env, at('/authenticate', ({ body }) => echo(echoed(body)))],
    // At the place where a long message is cut.
    [{ PLANNER_TOKEN: token }, at('/my/getMyAccount', () => echo(`${'.'.repeat(480)}${token.repeat(9)}`))],
    [{}, at('/settings', ({ headers }) => echo(headers.authorization))],
  ];
  for (const [variables, fault] of cases) {
    breakWith(fault);
    for (const format of ['--debug', '--json', '--tap', '--format csv']) {
      const { stdout, stderr } = await planner(`smoke --only admin ${format} --junit ${junit}`, { env: variables });
      for (const text of [stdout, stderr, readFileSync(junit, 'utf8')]) {
        expect(text).toContain('[hidden]');
        expect(text).not.toMatch(/Tr1cky|a-gate|pln_/);
      }
    }
  }
});
