import { expect, onTestFinished, test } from 'vitest';
import { nextFiring } from '../../src/domain/jobs/cron.ts';
import { fireDue } from '../../src/service/schedules/fire.ts';
import { openWorkspace } from '../../src/service/workspace/open.ts';
import { openCompany } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

function firings(cron, zone, from, count) {
  let at = new Date(from);
  return Array.from({ length: count }, () => {
    at = nextFiring({ cron, zone }, at);
    return at.toISOString().slice(5, 16);
  });
}

test('a schedule keeps to its clock when summer time starts and ends', () => {
  // Warsaw leaves out 02:00 to 03:00 on 29 March 2026, and has it twice on 25 October.
  expect(firings('30 2 * * *', 'Europe/Warsaw', '2026-03-28T00:00Z', 3)).toEqual([
    '03-28T01:30',
    '03-29T01:00',
    '03-30T00:30',
  ]);
  expect(firings('30 2,14 * * *', 'Europe/Warsaw', '2026-10-24T20:00Z', 2)).toEqual(['10-25T00:30', '10-25T13:30']);
  expect(firings('0 * * * *', 'Europe/Warsaw', '2026-10-24T23:30Z', 3)).toEqual([
    '10-25T00:00',
    '10-25T01:00',
    '10-25T02:00',
  ]);
});

onBothDatabases((dialect) => {
  test('a schedule fires once among several services, once for all that it missed, and again after a failure', async () => {
    const { database, location } = await openCompany({ dialect });
    const other = await openWorkspace(location);
    onTestFinished(() => other.close());
    const fired = [];
    let failure = null;
    const fire = async (_tx, { now }) => (failure ? Promise.reject(failure) : fired.push(now.toISOString()));
    const table = { tidy: { cron: '0 6 * * *', load: async () => ({ fire }) } };
    const look = async (at) =>
      (await Promise.all([database, other].map((each) => fireDue(each, new Date(at), table)))).flat();

    for (const at of ['2026-09-14T05:00Z', '2026-09-14T05:59Z', '2026-09-14T06:00Z', '2026-09-14T06:01Z']) {
      expect(await look(at)).toEqual([]);
    }
    await look('2026-09-20T12:00Z');
    await look('2026-09-20T12:01Z');
    failure = new Error('No room.');
    expect(await look('2026-09-21T06:00Z')).toContain(
      'The schedule "tidy" could not fire, and will be tried again. No room.',
    );
    failure = null;
    await look('2026-09-21T06:05Z');
    expect(fired).toEqual(['2026-09-14T06:00:00.000Z', '2026-09-20T12:00:00.000Z', '2026-09-21T06:05:00.000Z']);
  });
});
