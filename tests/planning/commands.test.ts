import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ICAL from 'ical.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openCompanyCli } from '../support/cli.ts';
import { alter, anOrder, japaneseOrder } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';

function eventsIn(file) {
  const calendar = new ICAL.Component(ICAL.parse(readFileSync(file, 'utf8')));
  return calendar.getAllSubcomponents('vevent').map((component) => {
    const { uid, sequence, summary, location, description, startDate, endDate } = new ICAL.Event(component);
    const [start, end] = [startDate, endDate].map((time) => time.toJSDate().toISOString());
    return {
      uid,
      sequence,
      summary,
      location,
      description,
      start,
      end,
      status: component.getFirstPropertyValue('status'),
    };
  });
}

test('a calendar library reads the file back, and a later file updates its events', async () => {
  const { planner, api, database } = await openCompanyCli();
  const name = `${'見本🍎'.repeat(20)}; a, b \\n c\nEND:VEVENT`;
  await alter(database, 'customers', 5, { name: `${name}\u0007` });
  await api.orders.create({ ...japaneseOrder, status: 2 });
  const file = join(scratchFolder(), 'ana.ics');
  const write = (more = '') =>
    planner(`planning show --date 2026-09-01 --applicator ana@example.com --ics ${file} ${more}`);

  expect([(await write('--dry-run')).code, existsSync(file)]).toEqual([0, false]);
  expect((await write()).stderr).toContain('1 task from 2026-09-01 to 2026-09-30');
  const uid = 'order-100001-application@planner';
  expect(eventsIn(file)).toEqual([
    {
      uid,
      sequence: 1,
      start: '2026-09-13T23:00:00.000Z',
      end: '2026-09-14T00:00:00.000Z',
      status: 'CONFIRMED',
      summary: `Application 100001: ${name} , 第1冷蔵庫`,
      location: `${name} , 弘前市, JP`,
      description: expect.stringContaining('Local time: 2026-09-14 08:00–09:00 (Asia/Tokyo)\n'),
    },
  ]);
  const lines = readFileSync(file, 'utf8').split('\r\n');
  expect(lines.filter((line) => Buffer.byteLength(line) > 75 || /[\p{Cc}\ufffd]/u.test(line))).toEqual([]);
  expect(lines.slice(-2)).toEqual(['END:VCALENDAR', '']);

  await planner('planning move 100001 --start 10:00');
  await write();
  expect(eventsIn(file)).toMatchObject([{ uid, sequence: 2, start: '2026-09-14T01:00:00.000Z' }]);
  await api.orders.setStatus({ id: 1, status: -1 });
  await write('--cancelled');
  expect(eventsIn(file)).toMatchObject([{ uid, sequence: 3, status: 'CANCELLED' }]);
});

test('a planner moves a task into a conflict, finds it, and mends it', async () => {
  const { planner, api } = await openCompanyCli();
  await api.orders.create(anOrder);
  await api.orders.create({ ...anOrder, room: 'CA 2', applicationDate: '2026-09-20' });

  const moved = await planner('planning move 100002 --start "2026-09-15 08:30" --end 10:00');
  expect(moved.stdout).toBe('The application of order 100002 was moved to 2026-09-15 08:30–10:00, ana Example.\n');
  expect(moved.stderr).toContain('Warning: ana Example is booked twice');
  expect(await planner('planning conflicts')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/person twice +2026-09-15 08:30–09:00 +ana Example +100001 100002/),
  });
  const checked = await planner('planning conflicts --check --json');
  expect([checked.code, checked.json.length, checked.error.code]).toEqual([3, 1, 'invalid']);

  const mend = 'planning move 100001 --task validation --to applicator@example.com --json';
  expect((await planner(`${mend} --if-version 7`)).code).toBe(6);
  expect((await planner(mend)).json).toMatchObject({ id: 81, username: 'applicator@example.com', warnings: [] });
  expect(await planner('planning conflicts --check')).toMatchObject({ code: 0, stdout: '' });
  expect((await planner('planning show --view day --date 2026-09-15 --json --fields id')).json).toEqual([
    { id: 81 },
    { id: 92 },
  ]);

  for (const [line, code] of Object.entries({
    'planning move 100001': 2,
    'planning move 100009 --start 09:00': 5,
    'planning move 100001 --start 2026-02-30': 3,
    'planning show --view year': 2,
    'planning show --view week --days 3': 2,
    'planning show --provider 9999': 3,
    'planning show --as reporter@example.com': 4,
    'planning conflicts --from 2026-09-01': 2,
    'materials pick-list': 2,
  })) {
    expect((await planner(line)).code, line).toBe(code);
  }
});

test('the pick list shows its orders and its basis, on a terminal and in a pipe', async () => {
  const { planner, api } = await openCompanyCli();
  // 800 m³ × 0.05 g/m³ = 40 g, which is four pouches of 10 g.
  for (let count = 0; count < 3; count++) await api.orders.create({ ...anOrder, room: 'CA 2', rate: 'MEDIUM' });
  const line = 'materials pick-list --from 2026-09-14 --to 2026-09-14';
  const { stdout, stderr } = await planner(line, { columns: 80 });
  expect(stdout.split('\n')).toEqual([
    'ana Example  ana@example.com',
    '  12 ×  Sample pouch 10 g, no. SAMPLE-02 [sample]',
    '        for 100001 (4), 100002 (4), 100003 (4)',
    '',
  ]);
  expect(stderr).toContain('The dose rests on sample values.');
  expect((await planner(line)).stdout).toMatch(/ana Example +12 × .* SAMPLE-02 +sample +100001 \(4\), 100002/);
  expect((await planner(`${line} --json`)).json).toMatchObject([{ ceiledQuantity: 12, totalContent: 120 }]);
});

test("the machine's zone changes nothing, not even today", async () => {
  const { planner, api } = await openCompanyCli();
  await api.orders.create({ ...anOrder, applicationDate: '2026-10-25 01:30', applicationMinutes: 120 });
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-10-24T22:30:00Z') });
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
  const outputs = new Set();
  for (const zone of ['UTC', 'Pacific/Kiritimati', 'America/Los_Angeles']) {
    vi.stubEnv('TZ', zone);
    outputs.add((await planner('planning show --view day')).stdout + (await planner('planning show')).stdout);
  }
  expect([...outputs]).toEqual([
    expect.stringMatching(/^Sun 25 Oct 2026: 1 task.*01:30–02:30.*October 2026: 2 tasks/s),
  ]);
});
