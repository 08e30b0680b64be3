// Installs the dependencies, unless those of this lock file and this Node.js are already there.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const stamp = `${root}node_modules/.planner-installed`;
const wanted = `${createHash('sha256')
  .update(readFileSync(`${root}package-lock.json`))
  .digest('hex')} ${process.versions.modules}`;

/** After a plain `npm ci` there is no stamp, but nothing to install either. */
function alreadyWorks() {
  const run = (command, args) =>
    spawnSync(command, args, { cwd: root, stdio: 'ignore', shell: command === 'npm' }).status === 0;
  return (
    run(process.execPath, ['-e', "new (require('better-sqlite3'))(':memory:'); import('rolldown')"]) &&
    run('npm', ['ls', '--include=dev'])
  );
}

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  if (!alreadyWorks()) {
    console.error('Installing dependencies. Where SQLite has to be compiled, this takes about two minutes.');
    // npm's own output goes to stderr too, since stdout may be the result of a command.
    const options = { cwd: root, stdio: ['ignore', 2, 2], shell: true };
    const { status } = spawnSync('npm ci --global=false --include=dev --no-audit --no-fund', options);
    if (status !== 0) {
      console.error('"npm ci" failed. Compiling SQLite needs python3, make and a C++ compiler.');
      process.exit(1);
    }
  }
  writeFileSync(stamp, wanted);
}
