import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { doubleBookings } from '../../src/domain/planning/conflicts.ts';
import { periodOf, views } from '../../src/domain/planning/period.ts';
import { timeline } from '../../src/resources/planning-timeline.ts';

const time = (minutes) => `${new Date(Date.UTC(2026, 8, 14, 0, minutes)).toISOString().slice(0, 19)}+02:00`;
const names = [null, 'Ana Rossi', '山田 太郎', 'Maximiliane von und zu Liechtenstein\u001b[2J'];

function task(order, userId, from, minutes, more = {}) {
  const type = more.type ?? 'APPLICATION';
  return {
    id: Number(`${type === 'APPLICATION' ? 9 : 8}${order}`),
    type,
    number: 100000 + order,
    start: time(from),
    end: time(from + minutes),
    status: 2,
    userId,
    userFullName: names[userId ?? 0],
    username: userId && `u${userId}@example.com`,
    roomId: order,
    roomName: `CA ${order}`,
    shipToName: userId === 2 ? '見本りんご農園と長い名前の冷蔵倉庫' : 'Müller',
    cropName: 'APPLE',
    orderType: 'SMARTFRESH',
    ...more,
  };
}

const drawn = (view, items, width, applicators = []) =>
  timeline({ view, period: periodOf(view, '2026-09-14'), items, applicators }, { width }).map((row) =>
    row
      .map(({ text }) => text)
      .join('')
      .trimEnd(),
  );

const tasks = [
  task(1, 1, 8 * 60, 90),
  task(2, 1, 9 * 60, 60),
  task(3, 2, 14 * 60, 60, { type: 'VALIDATION' }),
  task(4, null, 24 * 60 + 17 * 60, 180),
];

test.each([
  ['day', '2026-09-16', '2026-09-16', '2026-09-16'],
  ['week', '2027-01-03', '2026-12-28', '2027-01-03'],
  ['month', '2028-02-10', '2028-02-01', '2028-02-29'],
  ['agenda', '2026-09-30', '2026-09-30', '2026-10-06'],
])('the %s around %s is %s to %s', (view, date, from, to) => {
  expect(periodOf(view, date)).toEqual({ from, to });
});

test('a day at 80 columns has a cell a half hour', () => {
  expect(drawn('day', tasks.slice(0, 3), 80, [{ id: 7, name: 'Idle Ida' }])).toEqual([
    'Mon 14 Sep 2026: 3 tasks',
    '',
    'Ana Rossi  u1@example.com',
    '  08  10  12  14  16  18',
    '! ███·····················  08:00–09:30  App 100001  Müller                 CA 1',
    '! ··██····················  09:00–10:00  App 100002  Müller                 CA 2',
    '',
    '山田 太郎  u2@example.com',
    '  08  10  12  14  16  18',
    '  ············▒▒··········  14:00–15:00  Val 100003  見本りんご農園と長い…  CA 3',
    '',
    '█ application, ▒ validation, ! person or room booked twice',
    'Nothing planned: Idle Ida',
  ]);
});

test('a week and a month have a line a person, the unassigned last', () => {
  const free = ' ········';
  expect(drawn('week', tasks, 80).slice(2, 6)).toEqual([
    '           Mon 14   Tue 15   Wed 16   Thu 17   Fri 18   Sat 19   Sun 20',
    `Ana Rossi  !!······${free.repeat(6)}`,
    `山田 太郎  ····▒···${free.repeat(6)}`,
    `Unassigned${free} ······██${free.repeat(5)}`,
  ]);
  expect(drawn('month', tasks, 140).slice(4, 7)).toEqual([
    `Ana Rossi ${'  ·'.repeat(13)}  2! ·${'  ·'.repeat(15)}`,
    `山田 太郎 ${'  ·'.repeat(13)}  1${'  ·'.repeat(16)}`,
    `Unassigned${'  ·'.repeat(14)}  1${'  ·'.repeat(15)}`,
  ]);
});

test('a night widens the day, and says that it ends on the next', () => {
  expect(drawn('day', [task(1, 1, 22 * 60, 8 * 60)], 80)[4]).toMatch(/^ {2}·{14}██ {2}22:00–06:00\+1/);
});

const someTasks = fc
  .array(
    fc.tuple(
      fc.integer({ min: 1, max: 8 }),
      fc.constantFrom('APPLICATION', 'VALIDATION'),
      fc.constantFrom(null, 1, 2, 3),
      fc.integer({ min: 0, max: 47 }),
      fc.constantFrom(30, 60, 240, 3000),
      fc.constantFrom(2, 2, 2, 6),
    ),
    { maxLength: 14 },
  )
  .map((rows) =>
    rows.map(([order, type, userId, half, minutes, status]) =>
      task(order, userId, half * 30, minutes, { type, status, roomId: order % 3 || null }),
    ),
  )
  .map((all) => [...new Map(all.map((each) => [each.id, each])).values()]);

test('no line is wider than the terminal or can drive it, and a pipe gets every name whole', () => {
  fc.assert(
    fc.property(someTasks, fc.constantFrom(...views), fc.integer({ min: 30, max: 160 }), (items, view, width) => {
      const lines = drawn(view, items, width);
      expect(lines.filter((line) => stringWidth(line) > width || /\p{Cc}/u.test(line))).toEqual([]);
      const piped = drawn(view, items, undefined).join('\n');
      for (const { number, shipToName } of items) expect(piped).toContain(`${number}  ${shipToName}`);
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('a task is in a double booking exactly when it overlaps another', () => {
  fc.assert(
    fc.property(someTasks, (items) => {
      const open = items.filter(({ status }) => status === 2);
      const sharing = {
        person: (a, b) => a.userId && a.userId === b.userId && a !== b,
        room: (a, b) => a.roomId && a.roomId === b.roomId && a.number !== b.number,
      };
      for (const [kind, shares] of Object.entries(sharing)) {
        const expected = open.filter((a) => open.some((b) => shares(a, b) && a.start < b.end && b.start < a.end));
        const found = doubleBookings(items).flatMap((run) => (run.kind === kind ? run.tasks : []));
        expect(found.map(({ id }) => id).sort()).toEqual(expected.map(({ id }) => id).sort());
      }
    }),
    { seed: 4, numRuns: 500 },
  );
});
