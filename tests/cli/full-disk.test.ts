import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { homeOf } from '../../src/profiles/home.ts';
import { updateHome } from '../../src/profiles/update.ts';
import { openCli } from '../support/cli.ts';
import { refusal } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';

const main = fileURLToPath(new URL('../../dist/main.js', import.meta.url));
const hasPrlimit = !spawnSync('prlimit', ['--version']).error;

test.skipIf(!existsSync('/dev/full'))('a full disk changes neither the config nor the credentials', async () => {
  const home = await homeOf({ PLANNER_HOME: join(scratchFolder(), 'home') });
  await updateHome(home, () => undefined);
  const contents = () => [home.configFile, home.credentialsFile].map((file) => readFileSync(file, 'utf8'));
  const before = contents();
  symlinkSync('/dev/full', `${home.configFile}.${process.pid}.partial`);

  const change = updateHome(home, (config, credentials) => {
    config.current = 'team';
    credentials.team = { token: 'new' };
  });
  expect(await refusal(change)).toMatchObject({
    code: 'failed',
    message: `Cannot write ${home.configFile}: the disk is full.`,
    hint: 'Free some space and try again.',
  });
  expect(contents()).toEqual(before);
});

test.skipIf(!hasPrlimit)('a workspace with no room to open says so, and takes the write once it has', async () => {
  const { planner, home } = openCli();
  await planner('init --admin admin@example.com');
  const { status, stderr } = spawnSync(
    'prlimit',
    ['--fsize=1024', process.execPath, main, 'seasons', 'create', '2027'],
    {
      env: { PATH: process.env.PATH, PLANNER_HOME: home },
      encoding: 'utf8',
    },
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('The disk is full, so nothing was saved.')]);
  expect((await planner('seasons create 2027')).code).toBe(0);
});
