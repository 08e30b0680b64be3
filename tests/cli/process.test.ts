import { once } from 'node:events';
import { mkdirSync, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openCli } from '../support/cli.ts';
import { scratchFolder } from '../support/databases.ts';
import { openProgram, standIn, withOrders } from './support.ts';

async function withDemo() {
  const { planner, home } = openCli();
  await planner('demo --orders 300');
  return openProgram({ PLANNER_HOME: home });
}

const everyOrder = 'orders list --region all --season all --json --quiet';

test('a reader that leaves early, as head does, ends the command quietly', async () => {
  const child = (await withDemo()).start(everyOrder);
  await once(child.stdout, 'readable');
  child.stdout.destroy();
  expect([await text(child.stderr), await child.ended]).toEqual(['', 0]);
});

test('output far past the size of a pipe arrives whole at a slow reader', async () => {
  const child = (await withDemo()).start(everyOrder);
  const chunks = [];
  for await (const chunk of child.stdout) {
    chunks.push(chunk);
    await new Promise((resolve) => setImmediate(resolve));
  }
  const output = Buffer.concat(chunks);
  expect(output.length).toBeGreaterThan(4 * 65_536);
  expect([JSON.parse(output.toString()).length, await child.ended]).toEqual([300, 0]);
});

test('commands that run at once lose neither an order nor a profile', async () => {
  const company = await withOrders(5);
  const { planner } = openProgram({ PLANNER_HOME: company.home });
  const lines = [1, 2, 3, 4, 5].flatMap((each) => [
    `orders cancel 10000${each} --yes`,
    `profiles add service-${each} --url https://planner.example.com`,
  ]);
  const results = await Promise.all(lines.map((line) => planner(line)));
  expect(results.filter(({ code }) => code !== 0)).toEqual([]);
  expect((await company.planner('orders list --status cancelled --count')).stdout).toBe('5\n');
  expect((await company.planner('profiles list --json')).json).toHaveLength(6);
});

test('the built program draws its terminal UI', async () => {
  const { home } = await withOrders(1);
  const preload = JSON.stringify(fileURLToPath(new URL('as-terminal.cjs', import.meta.url)));
  const child = openProgram({ PLANNER_HOME: home, NODE_OPTIONS: `--require ${preload}` }).start('');
  let screen = '';
  for await (const chunk of child.stdout) {
    screen += chunk;
    if (screen.includes('100001')) break;
  }
  expect(screen).toContain('100001');
});

describe.skipIf(process.platform === 'win32')('signals', () => {
  test('Ctrl+C during a long demo is exit 130 and leaves nothing', async () => {
    const { start, home } = openProgram();
    mkdirSync(home);
    const watcher = watch(home);
    onTestFinished(() => watcher.close());
    const child = start('demo --orders 100000');
    await Promise.race([once(watcher, 'change'), child.ended]);
    child.kill('SIGINT');
    expect([await child.ended, readdirSync(home)]).toEqual([130, []]);
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('%s during an export is exit %i and leaves no part of the file', async (signal, code) => {
    const folder = scratchFolder();
    const { url } = await standIn((_, response) => response.write('Number\r\n', () => child.kill(signal)));
    const child = openProgram({ PLANNER_URL: url, PLANNER_TOKEN: 'token' }).start([
      'exports',
      'orders',
      '--out',
      join(folder, 'orders.csv'),
    ]);
    expect([await child.ended, readdirSync(folder)]).toEqual([code, []]);
  });
});
