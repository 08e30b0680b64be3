import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { openCli } from '../support/cli.ts';
import { emptyDatabase, postgresUrl, scratchFolder } from '../support/databases.ts';
import { openProgram, password } from './support.ts';

const company = fileURLToPath(new URL('../../fixtures/company', import.meta.url));

const order = {
  type: 'SMARTFRESH',
  soldTo: '100101',
  shipTo: '100101',
  room: 'CA 1',
  crop: 'APPLE',
  formulation: 'POUCHES',
  rate: 'HIGH',
  applicationDate: '2026-09-14 08:00',
  applicator: 'ana@example.com',
  validator: 'ana@example.com',
  customerPO: 'PO-7',
  orderNote: 'Gate 2',
};

/** From the imports to the export, in whichever environment `planner` works on. */
async function walk(planner) {
  const run = async (line) => {
    const { code, stdout, stderr } = await planner(line, { stdin: password });
    expect(code, `${line}\n${stderr}`).toBe(0);
    return stdout;
  };
  const folder = scratchFolder();
  const [input, output] = [join(folder, 'order.json'), join(folder, 'orders.xlsx')];
  writeFileSync(input, JSON.stringify(order));

  await run(`imports providers "${company}/plants.csv"`);
  await run(`imports countries "${company}/CTY sales org.csv"`);
  await run(`imports customers "${company}"`);
  await run(`imports rooms "${company}/rooms.csv"`);
  await run(
    'users create --username ana@example.com --firstname Ana --lastname Example --role plannerApplicator --provider 4101 --password-stdin',
  );
  expect(await run(`orders create --file "${input}" --release`)).toContain('100001');
  expect(await run('search muller')).toMatch(/order +100001 +Obsthof Müller/);
  await run('orders cancel 100001 --yes');
  await run('orders reopen 100001 --reason "Cancelled by mistake"');
  expect(await run('orders history 100001')).toMatch(/reopen .*Cancelled by mistake/);
  await run(`exports orders --from 2026-09-01 --to 2026-09-30 --out "${output}"`);
  expect(readFileSync(output).toString('latin1', 0, 2)).toBe('PK');
  expect(await run(`imports inspect "${output}" --json`)).toContain('Obsthof Müller');
}

async function serveAndWalk(env) {
  const owner = openProgram(env);
  await owner.planner('init --sample-doses --password-stdin', { stdin: password });
  const service = owner.start('serve --port 0');
  const [firstLine] = await once(createInterface(service.stdout), 'line');
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(firstLine);

  const { planner } = openCli();
  await planner(`login --url ${url} --username admin@example.com --password-stdin`, { stdin: password });
  await walk(planner);
  expect((await owner.planner('orders list --numbers')).stdout).toBe('100001\n');
  service.kill('SIGTERM');
  return service.ended;
}

test('the built program takes a newcomer from an empty home to an export', async () => {
  const { planner } = openProgram();
  expect((await planner('init --sample-doses --password-stdin', { stdin: password })).code).toBe(0);
  await walk(planner);
});

test('the same works from another home against "planner serve", which SIGTERM ends cleanly', async () => {
  expect(await serveAndWalk({})).toBe(0);
});

test.skipIf(!postgresUrl)('and against one that serves PostgreSQL', async () => {
  expect(await serveAndWalk({ PLANNER_DATABASE_URL: await emptyDatabase('postgres') })).toBe(0);
});
