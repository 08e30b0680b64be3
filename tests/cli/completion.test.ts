import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { noPseudoTerminal, openTerminal } from '../../scripts/terminal/pseudo-terminal.js';
import { root } from '../../src/commands/index.ts';
import { openCli } from '../support/cli.ts';
import { scratchFolder } from '../support/databases.ts';
import { linesOf } from './support.ts';

async function withProfile() {
  const cli = openCli();
  await cli.planner('profiles add staging --url https://planner.example.com');
  const complete = async (line) => {
    const [kind, ...lines] = linesOf((await cli.planner(['__complete', ...line.split(' ')])).stdout);
    return kind === 'files' ? kind : lines.map((each) => each.split('\t')[0]);
  };
  return { ...cli, complete };
}

test('commands, flags, values, profiles and files are completed', async () => {
  const { complete } = await withProfile();
  for (const [line, expected] of Object.entries({
    '': Object.keys(root.verbs),
    'orders reo': ['reopen'],
    '--profile staging --json help orders reo': ['reopen'],
    'orders reopen 7 --rea': ['--reason'],
    'orders list --dry': ['--dry-run'],
    'orders list --status sch': ['scheduled'],
    'orders list --status=sch': ['--status=scheduled'],
    'orders list --status created,c': ['created,cancelled', 'created,completed', 'created,completed-paper'],
    'orders list --type smartfresh_': ['SMARTFRESH_SELF_APPLICATION'],
    'orders list --email-sent ': ['true', 'false'],
    'orders list --email-sent --sta': ['--status'],
    'orders list --fields number,shipTo.na': ['number,shipTo.name'],
    'orders list --format n': ['ndjson'],
    'orders list --customer ': [],
    'api -X P': ['POST', 'PUT'],
    'settings set mail.ho': ['mail.host'],
    '--profile ': ['staging'],
    'profiles use s': ['staging'],
    'exports orders --out ': 'files',
    'imports customers a.csv ': 'files',
    'orders attach ': [],
    'orders attach --dry-run 7 ': 'files',
    'constructor ': [],
  }))
    expect(await complete(line), line).toEqual(expected);
});

const shells = {
  bash: { command: ['bash', '--norc'], setUp: 'source ./script' },
  zsh: { command: ['zsh', '-f'], setUp: 'autoload compinit; compinit -uD; source ./script' },
  fish: { command: ['fish', '--no-config'], setUp: 'set fish_autosuggestion_enabled 0; source ./script' },
};

for (const [shell, { command, setUp }] of Object.entries(shells)) {
  test.skipIf(noPseudoTerminal || spawnSync(shell, ['--version']).error)(`Tab works in ${shell}`, async () => {
    const { planner, home } = await withProfile();
    const folder = scratchFolder();
    mkdirSync(join(folder, 'bin'));
    symlinkSync(fileURLToPath(new URL('../../bin/planner.js', import.meta.url)), join(folder, 'bin/planner'));
    writeFileSync(join(folder, 'script'), (await planner(`completion ${shell}`)).stdout);
    writeFileSync(join(folder, 'my orders.xlsx'), '');
    const env = { HOME: folder, PLANNER_HOME: home, PATH: `${join(folder, 'bin')}:${process.env.PATH}` };
    const terminal = openTerminal(command, { env, size: [200, 24] });
    onTestFinished(async () => void (await terminal.close()));
    terminal.type(`cd; ${setUp}; echo set''up\r`);
    await terminal.waitFor('setup');

    for (const [typed, completed] of [
      ['planner exports ord', 'exports orders '],
      ['--status=created,sch', 'orders --status=created,scheduled '],
      ['--out=my', 'scheduled --out=my\\ orders.xlsx '],
    ]) {
      terminal.type(`${typed}\t`);
      await terminal.waitFor(completed);
    }
    expect(terminal.screen()).toContain('planner exports orders --status=created,scheduled --out=my\\ orders.xlsx');
  });
}
