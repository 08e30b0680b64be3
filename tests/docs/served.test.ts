import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { openProgram, password } from '../cli/support.ts';
import { emptyDatabase, onBothDatabases } from '../support/databases.ts';
import { pages } from './manual.ts';
import { runOnDemo } from './terminal.ts';

const walk = pages[0].blocks.find(({ body }) => body.includes('planner init')).body;

onBothDatabases((dialect) => {
  test("the README's walk-through works from another home against the built service", async () => {
    const owner = openProgram(dialect === 'postgres' ? { PLANNER_DATABASE_URL: await emptyDatabase(dialect) } : {});
    await owner.planner('init --sample-doses --password-stdin', { stdin: password });
    const service = owner.start('serve --port 0');
    const [firstLine] = await once(createInterface(service.stdout), 'line');
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(firstLine);

    const login = `printf %s '${password}' | planner login --url ${url} --username admin@example.com --password-stdin`;
    const { code, log } = await runOnDemo(walk.replace(/^.*planner init.*$/m, login));
    expect(code, log).toBe(0);
    expect((await owner.planner('orders history 100001')).stdout).toMatch(/reopen .*Cancelled by mistake/);
    service.kill('SIGTERM');
    expect(await service.ended).toBe(0);
  });
});
