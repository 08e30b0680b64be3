import type { Trouble } from '../../api/routes/jobs.ts';
import { counted } from '../../domain/text.ts';
import { type CheckRun, insist, type Run } from '../check.ts';
import { signedIn } from './auth.ts';
import { few, recordCheck, totalOf } from './records.ts';

const imports = signedIn('imports.list', async ({ api }) => `${totalOf(await api.imports.page(few), 'import')}.`);

const archives = signedIn('archives.list', async ({ api }) => {
  const listed = await api.archives.list({ region: 'all' });
  const archiveId = listed[0]?.id;
  const order = archiveId && (await api.archives.page({ ...few, archiveId })).content[0];
  if (order) await api.archives.order({ archiveId: order.pk.archiveId, orderId: order.pk.id });
  return `${counted(listed.length, 'archive')}.`;
});

const settings = signedIn('admin.settings', async ({ api }) => {
  const listed = await api.settings.list();
  const exposed = listed.filter(({ secret, value }) => secret && value !== null).map(({ key }) => key);
  insist(exposed.length === 0, `The service shows the secret of ${exposed.join(', ')}.`, 'Replace it, and mend that.');
  return `${counted(listed.length, 'setting')}, and no secret among them.`;
});

const jobs = signedIn('jobs.list', async ({ api }) => {
  const [listed, runs] = [await api.jobs.list(), await api.jobs.runs(few)];
  await api.jobs.aficRuns(few);
  return `${counted(listed.length, 'job')}, with ${totalOf(runs, 'run')}.`;
});

const troublesOf = ({ api }: Run): Promise<Trouble[]> => api.jobs.troubles();
const isOfMail = ({ kind }: Trouble): boolean => kind === 'waitingMail' || kind === 'failedMail';

function judge(troubles: Trouble[], { warn }: CheckRun): void {
  for (const { severity, message, hint } of troubles) if (severity === 'warning') warn(`${message} ${hint}`);
  const failures = troubles.filter(({ severity }) => severity === 'failure');
  const joined = (key: 'message' | 'hint'): string => failures.map((each) => each[key]).join(' ');
  insist(failures.length === 0, joined('message'), joined('hint'));
}

const stuckWork = signedIn('jobs.stuck', async (run) => {
  const troubles = (await run.once(troublesOf)).filter((trouble) => !isOfMail(trouble));
  judge(troubles, run);
  return 'No job or schedule is stuck.';
});

const stuckMail = signedIn('jobs.mail', async (run) => {
  const troubles = (await run.once(troublesOf)).filter(isOfMail);
  judge(troubles, run);
  if (run.probe.may('superAdmin')) await run.api.mail.page(few);
  return troubles.length > 0 ? 'Some mail was not sent.' : 'No mail is stuck.';
});

export const adminChecks = [
  imports,
  archives,
  recordCheck('admin.users', 'users', 'user'),
  recordCheck('admin.seasons', 'seasons', 'season'),
  settings,
  jobs,
  stuckWork,
  stuckMail,
];
