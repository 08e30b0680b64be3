import { once } from 'node:events';
import { appendFileSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { fire as prune } from '../../src/service/jobs/prune.ts';
import { attemptRun } from '../../src/service/runs/attempt.ts';
import { claimRun } from '../../src/service/runs/claim.ts';
import { fireDue } from '../../src/service/schedules/fire.ts';
import { openWorkspace } from '../../src/service/workspace/open.ts';
import { openProgram } from '../cli/support.ts';
import { until } from '../imports/long-work.ts';
import { refusal } from '../support/company.ts';
import { onBothDatabases, scratchFolder } from '../support/databases.ts';
import { extracts, openJobs, openWire, sftpPort, sftpSettings } from './support.ts';

const all = { url: 'all', id: 5 };
const soldTo = { url: 'sold-to', id: 2 };
const customers = (count, city = 'Lana') => [
  extracts.kna1[0],
  `KUNNR,NAME1,LAND1,KTOKD,ORT01\n${Array.from({ length: count }, (_, n) => `${500_000 + n},Grower ${n},IT,Z001,${city}\n`).join('')}`,
];

test('the jobs apply each extract once, in an import that can be undone', async () => {
  const { planner, api, deliver, inbox } = await openJobs();
  expect((await planner('jobs run all --json')).error.message).toMatch(/^Could not run the job\. .* has no "kna1/);
  deliver(...Object.values(extracts), ['kna1-cust data.tmp', 'half']);

  const early = await planner('jobs run ship-to --json');
  expect([early.code, early.error.message]).toEqual([1, expect.stringContaining('Run sold-to first, or all.')]);
  expect((await planner('jobs run all --dry-run --json')).json).toMatchObject({
    id: null,
    summary: expect.stringMatching(/would give: 1 created/),
  });
  expect((await api.imports.page()).content).toEqual([]);

  expect((await planner('jobs run all --wait')).stdout).toMatch(/^Run 3 has ended\. Import 1: 1 created, 0 updated/);
  expect(await api.customers.find({ reference: '500001' })).toMatchObject({
    code: 'IT-NUOVA',
    seasonPass: '40000052',
    providers: [{ plant: '4101' }],
  });
  expect(await api.jobs.troubles()).toEqual([]);

  await api.imports.undo({ id: 1 });
  utimesSync(join(inbox, extracts.adrc[0]), new Date('2020-01-02T03:04Z'), new Date('2020-01-02T03:04Z'));
  const second = await planner('jobs run all');
  expect(second).toMatchObject({ code: 0, stdout: 'Run 4 has ended. Nothing is new in the inbox.\n' });
  expect(second.stderr).toContain('Warning: "adrc-search term2.csv" is stale: it was written on 2020-01-02 03:04 UTC');
  expect((await planner('jobs show 4')).stdout).toContain('is unchanged since import 1, which was undone.');
  expect((await planner('jobs run sold-to --again --json')).json).toMatchObject({ status: 'done', importId: 2 });

  expect((await planner('jobs runs all --status done --numbers')).stdout).toBe('4\n3\n');
  expect((await api.jobs.grid({ url: 'ship-to' })).content.map(({ id }) => id)).toEqual([4, 3, 2, 1]);
  expect(readdirSync(inbox)).toHaveLength(5);

  deliver([extracts.kna1[0], `${extracts.kna1[1]}500002,Tardi,IT,Z001,72\n`]);
  expect((await planner('jobs run all')).stderr).toMatch(/knvv-plant.*came before the new customers.*--again/);
});

test('a broken extract changes nothing until a person says so', async () => {
  const { planner, api, deliver, inbox } = await openJobs();
  deliver(customers(101));
  await api.jobs.start(soldTo);
  deliver(customers(101, ''));
  expect((await planner('jobs run sold-to --json')).error.message).toMatch(
    /101 customers out of 106.*--allow-mass-change/,
  );
  expect(await planner('jobs check')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('planner jobs show 2'),
  });
  expect((await planner('jobs run sold-to --allow-mass-change')).stdout).toContain('101 updated');

  deliver([extracts.kna1[0], `${extracts.kna1[1]}600001,Nowhere,XX,Z001,72\n`]);
  expect((await planner('jobs run sold-to --json')).error.message).toMatch(/1 row is rejected.*imports report 4/);
  expect(await planner('jobs run sold-to --skip-invalid --json')).toMatchObject({
    code: 8,
    json: { status: 'partial' },
  });

  deliver([extracts.kna1[0], '']);
  expect((await api.jobs.start(soldTo)).error).toContain('is empty');
  expect((await api.imports.report({ id: 6 })).status).toBe('failed');
  deliver(['KNA1-cust data (1).xlsx', '']);
  expect((await api.jobs.start(soldTo)).error).toContain('has both');
  rmSync(inbox, { recursive: true });
  expect((await api.jobs.start(soldTo)).error).toContain('there is no such file or folder');

  await api.settings.unset({ key: 'inbox.folder' });
  expect(await planner('jobs run all')).toMatchObject({ code: 3, stderr: expect.stringContaining('is not set up') });
});

test('a file that is still being written is left, and taken at the next attempt', async () => {
  const { served, deliver, inbox, work, pass } = await openJobs();
  deliver(extracts.kna1);
  const { id } = await served.jobs.start(all);
  const writeOn = ({ progress }) =>
    progress.step.startsWith('Watching') && appendFileSync(join(inbox, extracts.kna1[0]), '500002,Tardi,IT,Z001,72\n');
  await work('sap', { notify: writeOn });
  expect(await served.jobs.run({ id })).toMatchObject({
    status: 'waiting',
    error: expect.stringMatching(/still being written/),
    importId: null,
  });
  pass(1);
  await work('sap');
  expect(await served.jobs.run({ id })).toMatchObject({
    status: 'done',
    attempts: 2,
    error: null,
    summary: expect.stringMatching(/2 created/),
  });
});

onBothDatabases((dialect) => {
  test('services that share a database fire a job once, run one at a time, and end one whose worker died', async () => {
    const { served, database, location, deliver, clock, pass, work } = await openJobs(dialect);
    const other = await openWorkspace(location);
    onTestFinished(() => other.close());
    const statuses = async () => (await served.jobs.runs()).content.map(({ job, status }) => `${job} ${status}`);
    deliver(extracts.kna1);

    await served.jobs.schedule({ url: 'all', cron: '@daily', zone: 'Asia/Tokyo' });
    pass(3 * 24 * 60);
    expect(await served.jobs.troubles()).toMatchObject([{ kind: 'overdueSchedule', severity: 'failure' }]);
    await Promise.all([fireDue(database, clock()), fireDue(other, clock())]);
    await Promise.all([served.jobs.start(soldTo), served.jobs.start(soldTo)]);
    expect(await statuses()).toEqual(['sold-to waiting', 'all waiting']);
    pass(6);
    expect(await served.jobs.troubles()).toMatchObject([{ message: '2 background runs are overdue.' }]);

    const claims = await Promise.all([claimRun(database, 1, clock), claimRun(other, 2, clock)]);
    expect(claims.filter(Boolean)).toHaveLength(1);
    const [held, queued] = claims[0] ? [1, 2] : [2, 1];
    expect(await refusal(served.jobs.start(claims[0] ? all : soldTo))).toMatchObject({ code: 'conflict' });
    pass(1);
    expect(await attemptRun(other, queued, { clock })).toBeUndefined();
    await work('sap');
    await work('sap');
    expect(await served.jobs.run({ id: held })).toMatchObject({ status: 'interrupted', importId: null });
    expect(await served.jobs.run({ id: queued })).toMatchObject({
      status: 'done',
      summary: expect.stringMatching(/1 created/),
    });

    await served.jobs.start(all);
    await work('sap');
    pass(366 * 24 * 60);
    await database.write((tx) => prune(tx, { now: clock() }));
    expect((await served.jobs.runs()).content.map(({ id }) => id)).toEqual([3, 2]);
  });
});

test('the run of a killed command is marked so, and the job can run again', async () => {
  const { api, home, set, deliver, pass } = await openJobs();
  deliver(extracts.kna1);
  await set({ 'inbox.settleSeconds': 600 });
  const command = openProgram({ PLANNER_HOME: home, TMPDIR: scratchFolder() }).start('jobs run sold-to');
  await until(async () => expect((await api.jobs.run({ id: 1 })).progress).toContain('Watching'));
  await set({ 'inbox.settleSeconds': 0 });
  expect((await refusal(api.jobs.start(soldTo))).message).toContain('sold-to is already running, as run 1');
  command.kill('SIGKILL');
  await once(command, 'close');

  pass(1);
  expect((await api.jobs.run({ id: 1 })).status).toBe('interrupted');
  expect(await api.jobs.start(soldTo)).toMatchObject({
    id: 2,
    status: 'done',
    summary: expect.stringMatching(/1 created/),
  });
  expect(await api.jobs.run({ id: 1 })).toMatchObject({ status: 'interrupted', finishedAt: expect.any(String) });
});

test('a real service works in the background, keeps nothing of a dry run, and says when it will retry', async () => {
  const { api, planner, home, deliver, serve } = await openJobs();
  const service = openProgram({ PLANNER_HOME: home, TMPDIR: scratchFolder() }).start('serve --port 0 --json');
  const [line] = await Promise.race([once(service.stdout, 'data'), text(service.stderr).then(expect.unreachable)]);
  const env = { PLANNER_URL: JSON.parse(line).url, PLANNER_TOKEN: await (await serve()).tokenOf('csr') };
  const failed = await planner('jobs run sold-to --wait', { env });
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringContaining('The service tries again at') });

  deliver(extracts.kna1);
  expect((await planner('jobs run sold-to --dry-run', { env })).stdout).toContain('would give: 1 created');
  expect((await api.imports.page()).content).toEqual([]);
  expect((await planner('jobs run sold-to', { env })).stdout).toMatch(/^The task is being executed, as run 1\./);
  await until(async () => expect((await api.jobs.run({ id: 1 })).summary).toMatch(/^Import 1: 1 created/));
});

test('a schedule says when it fires, and a wrong one is refused', async () => {
  const { planner } = await openJobs();
  const set = await planner('jobs schedule all "30 9 * * *" --tz Asia/Tokyo');
  expect(set.stdout).toMatch(/scheduled, first for \S+ 00:30 UTC/);
  expect(set.stderr).toContain('fires only while a service runs');
  for (const [wrong, why] of [
    ['"* * * * * *"', 'five fields'],
    ['"61 * * * *"', 'minute'],
    ['"0 0 30 2 *"', 'never comes'],
    ['@reboot', 'reboot'],
    ['@daily --tz Rome', 'not a time zone'],
  ]) {
    expect(await planner(`jobs schedule all ${wrong}`)).toMatchObject({
      code: 3,
      stderr: expect.stringContaining(why),
    });
  }
  expect((await planner('jobs list')).stdout).toContain('30 9 * * * Asia/Tokyo');
  expect((await planner('jobs schedule all --off --json')).json.schedule).toBeNull();
});

test.skipIf(!sftpPort)('the built program reads an SFTP inbox, and a dropped connection loses nothing', async () => {
  const { api, home, set, deliver } = await openJobs();
  const wire = await openWire();
  await set({ ...sftpSettings('inbox'), 'inbox.port': wire.port });
  // More than one round of pieces.
  deliver([
    extracts.kna1[0],
    `KUNNR,NAME1,LAND1,KTOKD,X\n${Array.from({ length: 30 }, (_, n) => `${500_000 + n},G${n},IT,Z001,${'x'.repeat(20_000)}\n`).join('')}`,
  ]);
  Object.assign(wire, { after: 100_000, fault: (client) => client.destroy() });
  expect(await api.jobs.start(soldTo)).toMatchObject({
    status: 'failed',
    error: expect.stringMatching(/was dropped/),
    importId: null,
  });

  wire.after = Infinity;
  const temporary = scratchFolder();
  const { stdout } = await openProgram({ PLANNER_HOME: home, TMPDIR: temporary }).planner('jobs run sold-to');
  expect([stdout, readdirSync(temporary)]).toEqual([expect.stringContaining('30 created'), []]);
});
