import { PlannerError } from '../../domain/errors.ts';
import { counted } from '../../domain/text.ts';
import { describeTarget } from '../../profiles/target.ts';
import { type Context, command } from '../kit/command.ts';
import { isForPerson } from '../kit/globals.ts';
import { type Check, type Finding, findingsOf, findingsView, ok, reportView, skipped } from './finding.ts';
import { checkAuthorities, checkConfig, checkHome, checkNode, checkProxy, checkTerminal } from './machine.ts';
import { checkDatabase, checkDoses, checkMail, checkWork } from './workspace.ts';

async function examine({ api, home, io, target }: Context): Promise<Finding[]> {
  const findings: Finding[] = [];
  let blocker: string | undefined;
  async function look(name: string, check: Check, { isNeeded = false } = {}): Promise<void> {
    const found = await findingsOf(name, blocker ? () => skipped(`Mend "${blocker}" first.`) : check, isNeeded);
    findings.push(...found);
    if (isNeeded && found.some(({ status }) => status === 'failed')) blocker = name;
  }
  const needed = { isNeeded: true };

  await look('node', () => checkNode(process.versions.node));
  await look('terminal', () => checkTerminal(io));
  await look('home', () => checkHome(home));
  await look('config', () => checkConfig(home));
  await look('profile', () => ok(describeTarget(target())), needed);
  const chosen = blocker ? undefined : target();
  if (chosen?.kind === 'embedded') await look('database', () => checkDatabase(api, chosen.location), needed);
  if (chosen?.kind === 'service') {
    const { checkSignIn, sightService } = await import('./service.ts');
    let sighting: ReturnType<typeof sightService> | undefined;
    const sight = (): ReturnType<typeof sightService> => (sighting ??= sightService(chosen.url, io.env));
    await look('certificates', () => checkAuthorities(io.env));
    await look('proxy', () => checkProxy(chosen.url, io.env), needed);
    await look('service', async () => (await sight()).service, needed);
    await look('clock', async () => (await sight()).clock);
    await look('sign-in', () => checkSignIn(api), needed);
  }
  await look('doses', () => checkDoses(api));
  await look('mail', () => checkMail(api));
  await look('work', () => checkWork(api));
  return findings;
}

export default command({
  description:
    'It looks at this machine, the profile and its workspace or service, changes nothing, and names the mend of each finding. A failed check is exit 1; a warning is exit 0.',
  examples: ['planner doctor', 'planner doctor --profile demo --json'],
  prints: findingsView,
  async run(_, context) {
    const { print, globals, io } = context;
    const findings = await print.progress('Checking', () => examine(context));
    if (isForPerson(globals)) await print.record(reportView(io.stdout.columns), findings);
    else await print.list(findingsView, [findings]);
    const failures = findings.filter(({ status }) => status === 'failed').length;
    if (failures > 0) throw new PlannerError('failed', `${counted(failures, 'check')} failed.`);
  },
});
