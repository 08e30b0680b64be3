// Builds what a package holds. npm runs this for `npm pack`, and in its own clone for an install from a git URL.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = resolve(fileURLToPath(new URL('../..', import.meta.url)));
const { INIT_CWD: startedIn, npm_command: command } = process.env;
const isStartedHere = resolve(startedIn ?? root) === root;

// It also runs when a checkout's own dependencies are installed, and then there is no package to make.
if (isStartedHere && ['ci', 'install'].includes(command)) process.exit();

if (isStartedHere) await import('../install.js');
else if (!existsSync(join(root, 'node_modules/rolldown'))) {
  // For a global install, npm leaves its clone without dependencies. Building needs no compiled SQLite.
  execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: root,
    stdio: ['ignore', 2, 2],
  });
}
await import('../build.js');
await (await import('./library.js')).buildLibrary(root);
