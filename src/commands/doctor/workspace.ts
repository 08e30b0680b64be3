import type { Api } from '../../api/client.ts';
import { isPostgresUrl } from '../../domain/database-location.ts';
import { isUnconfirmed } from '../../domain/materials/calculation.ts';
import { counted } from '../../domain/text.ts';
import { failed, ok, type Verdict, warning } from './finding.ts';
import { checkPrivate } from './machine.ts';

export async function checkDatabase(api: Api, location: string): Promise<Verdict[]> {
  await api.info.get();
  if (isPostgresUrl(location)) return [ok('PostgreSQL answers.')];
  return [ok('The SQLite file opens.'), ...checkPrivate(location, 'the whole workspace')];
}

export async function checkDoses(api: Api): Promise<Verdict> {
  const samples = { basis: 'sample', pageSize: 1 };
  const assumptions = await api.assumptions.list();
  const counts: [number | undefined, string][] = [
    [(await api.materials.page({ ...samples, enabled: true })).totalElements, 'sample material'],
    [(await api.rateItems.page(samples)).totalElements, 'sample rate'],
    [assumptions.filter(({ basis }) => isUnconfirmed(basis)).length, 'assumption'],
  ];
  const found = counts.flatMap(([count, noun]) => (count ? counted(count, noun) : []));
  if (found.length === 0) return ok('Every dose value is confirmed.');
  return warning(
    `Not confirmed: ${found.join(', ')}. Do not treat fruit by them.`,
    'Load your own with "planner imports catalogue", and see "planner assumptions list".',
  );
}

export async function checkMail(api: Api): Promise<Verdict> {
  const host = (await api.settings.list()).find(({ key }) => key === 'mail.host')?.value;
  if (host) return ok(`It goes to ${host}. "planner mail test" tries that.`);
  return warning('No server is set, so mail stays in the outbox.', 'Run "planner settings set mail.host HOST".');
}

export async function checkWork(api: Api): Promise<Verdict[]> {
  const troubles = await api.jobs.troubles();
  if (troubles.length === 0) return [ok('No job, mail or sync is stuck.')];
  return troubles.map(({ severity, message, hint }) => (severity === 'failure' ? failed : warning)(message, hint));
}
