import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { version } from 'better-sqlite3/package.json';
import { expect, test } from 'vitest';
import { dependencies } from '../../package.json';
import { scratchFolder } from '../support/databases.ts';

const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

test('an install without scripts says that SQLite is not built, and how to build it', async () => {
  const folder = scratchFolder();
  const driver = ['package.json', 'lib'].map((path) => `node_modules/better-sqlite3/${path}`);
  for (const path of ['package.json', 'bin', 'dist', ...driver])
    cpSync(inCheckout(path), join(folder, path), { recursive: true, dereference: true });

  const env = { PLANNER_HOME: join(folder, 'home') };
  const run = promisify(execFile)(process.execPath, [join(folder, 'bin/planner.js'), 'init'], { env });
  await expect(run).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/SQLite is not built for this Node\.js.*\n.*without --ignore-scripts/),
  });
});

test('the package asks for the very driver whose script is bundled, so that its compiled part fits', () => {
  expect(dependencies['better-sqlite3']).toBe(version);
});
