import { expect, test, vi } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { inProcessTransport } from '../../src/service/in-process.ts';
import { RunBoard } from '../../src/service/runs/board.ts';
import { createService } from '../../src/service/service.ts';
import { finished } from '../archives/support.ts';
import { extracts, openJobs } from '../jobs/support.ts';
import { keys, openTui } from '../support/tui.tsx';

const size = [160, 40];

/** The UI of a service, which only queues a run. */
function served(jobs) {
  return { ...jobs, service: createService(jobs.database, { board: new RunBoard() }) };
}

test('a dry run changes nothing, a queued run is followed to its end, and a schedule is set and removed', async () => {
  const jobs = await openJobs();
  jobs.deliver(extracts.kna1);
  const ui = await openTui({ company: served(jobs), size, start: { screen: 'jobs' } });
  await ui.press(`jr ${keys.enter}`);
  expect(ui.screen()).toContain('Nothing was changed. Its import would give: 1 created');
  expect((await jobs.api.jobs.runs({})).content).toEqual([]);

  await ui.press(keys.escape, `r${keys.enter}`);
  expect(ui.screen()).toContain('The task is being executed, as run 1');
  await jobs.work('sap');
  await vi.waitFor(() => expect(ui.screen()).toMatch(/Status +done/), 5000);
  expect(ui.screen()).toContain('"kna1-cust data.csv": 1 row');
  await vi.waitFor(() => expect(ui.screen()).toContain('Run 1 has ended.'), 5000);
  expect(ui.screen()).not.toContain('The task is being executed');

  await ui.press(keys.escape, `s30 2 * * *\tEurope/Rome${keys.enter}`);
  expect(ui.cursorRow()).toContain('30 2 * * * Europe/Rome');
  await ui.press('xy');
  expect((await jobs.api.jobs.list())[1]).toMatchObject({ url: 'sold-to', schedule: null });
});

test('the AFIC export cannot be started again until its latest run is past PROCESSING', async () => {
  const jobs = await openJobs();
  await jobs.set({ 'afic.host': '127.0.0.1', 'afic.user': 'planner', 'afic.password': 'unused' });
  const ui = await openTui({ company: served(jobs), size, start: { screen: 'export-report' } });
  await ui.press(`tafic${keys.enter}`, 'Sy');
  expect(ui.screen()).toContain('There are no checklists to send to AFIC.');

  await finished(jobs, { soldTo: '300101', room: 'Room 12', validator: null, aficOrderNumber: 'AF-1' });
  await ui.press('Sy');
  expect(ui.cursorRow()).toContain('PROCESSING');
  await ui.press('S');
  expect(ui.screen()).toContain('Its latest run is still PROCESSING.');

  const ended = { state: 'done', dueAt: null, finishedAt: new Date().toISOString() };
  await jobs.database.write((tx) => tx.updateTable('runs').set(ended).execute());
  await vi.waitFor(() => expect(ui.footer()).toContain('S start'), 5000);
});

test('over HTTP, the runs of the AFIC export are listed, and one that waits after a failure is started at once', async () => {
  const jobs = await openJobs();
  await jobs.set({ 'afic.host': '127.0.0.1', 'afic.user': 'planner', 'afic.password': 'unused' });
  await finished(jobs, { soldTo: '300101', room: 'Room 12', validator: null, aficOrderNumber: 'AF-1' });
  const queueing = createApi(inProcessTransport(served(jobs).service, { kind: 'owner', as: 'admin@example.com' }));
  await queueing.jobs.startAfic();
  await jobs.database.write((tx) => tx.updateTable('runs').set({ error: 'Failed to connect.' }).execute());

  const ui = await openTui({ company: jobs, service: 'signedIn', size, start: { screen: 'export-report' } });
  await ui.press(`tafic${keys.enter}`);
  expect(ui.cursorRow()).toMatch(/PROCESSING.*Failed to connect/);
  await ui.press('S');
  expect(ui.screen()).toContain('Start AFIC export?');
});
