import { expect, test } from 'vitest';
import { PlannerError } from '../../src/domain/errors.ts';
import { refuseTooMany } from '../../src/service/planning/items.ts';
import type { formScreen } from '../../src/tui/form/layers.tsx';
import { anOrder, japaneseOrder } from '../support/company.ts';
import { keys, openTui, pasted } from '../support/tui.tsx';

const { enter, escape: esc, tab, right, down, up, clear, save } = keys;
const at = (time: string, more = {}) => ({ applicationDate: `2026-09-14 ${time}`, ...more });
const inRoom2 = { room: 'CA 2' };

/** The planning on Monday 14 September 2026. Each order's validation is a day after its application. */
async function openPlanning(view: '1' | '2' | '3' | '4', setup: Parameters<typeof openTui>[0] = {}) {
  const ui = await openTui({ orders: [at('08:00')], start: { screen: 'planning' }, ...setup });
  await ui.press(`${view}d2026-09-14${enter}`);
  return {
    ...ui,
    order: (id = 1) => ui.company.api.orders.get({ id }),
    lane: (name: string) => ui.lines().find((line) => line.slice(4).startsWith(name)),
    /** The screen as running text, whatever its line breaks. */
    text: () => ui.screen().replace(/[│\s]+/g, ' '),
  };
}

function tooMany(): Error {
  try {
    refuseTooMany(Array(20_001));
  } catch (error) {
    return error as Error;
  }
  throw new Error('The service took 20,001 orders');
}

test('bars tell type, status and conflict without colour, in every view', async () => {
  const ui = await openPlanning('1', {
    orders: [
      at('09:00', { applicationMinutes: 120 }),
      at('10:00', inRoom2),
      at('05:00', { status: 'completed' }),
      at('21:00', { status: 'created', applicator: null }),
    ],
  });
  // An hour is four cells, after a margin of four for what is earlier.
  expect(ui.lane('ana')).toMatch(/‹A✓━│ {3}A●!━━━━━ 100001/);
  expect(ui.lane('Unassigned')).toContain('A○━›');
  expect(ui.lane('applicator')).toBeDefined();
  expect(ui.screen()).toMatch(/4 tasks · 1 conflict/);
  await ui.press('2');
  expect(ui.screen()).toMatch(/Mon 14 Sep 2026 – Sun 20 Sep 2026.*V●/s);
  await ui.press('3');
  expect(ui.lane('ana')).toContain('3!');
  await ui.press('4');
  expect(ui.screen()).toMatch(/! +Mon 14 Sep 10:00–11:00 +App 100002/);
  expect(ui.screen()).toContain('$ planner planning show --view agenda --date 2026-09-14 --profile test');
});

test('the cursor describes its task, steps over slots and days, and opens the order', async () => {
  const ui = await openPlanning('1');
  for (const part of [
    'application of 100001 · READY TO WORK',
    '08:00–09:00 · ana Example',
    'APPLE · room CA 1',
    'Lana',
  ])
    expect(ui.text()).toContain(part);
  await ui.press('ll');
  expect(ui.text()).toContain('Mon 14 Sep 09:00–09:30 · ana Example');
  await ui.press(up);
  expect(ui.text()).toContain('09:00–09:30 · Unassigned');
  await ui.press(`${down}${'l'.repeat(23)}`);
  expect(ui.text()).toContain('Tue 15 Sep 00:00–08:00');
  await ui.press(tab);
  expect(ui.text()).toContain('The validation of 100001');
  await ui.press('o');
  expect(ui.screen()).toContain('Order 100001');
});

test('a move shows its conflict first, and is saved as one history entry or dropped', async () => {
  const ui = await openPlanning('1', { orders: [at('08:00'), at('10:00', inRoom2)] });
  await ui.press(` ${right.repeat(3)}`);
  expect(ui.text()).toMatch(/not saved.*To Mon 14 Sep 09:30–10:30.*booked twice.*100002/);
  expect(ui.cursorRow() ?? ui.lane('ana')).toContain('A●!');
  await ui.press(esc);
  expect(ui.screen()).not.toContain('not saved');
  expect((await ui.order()).version).toBe(1);

  await ui.press(`LL+J${enter}`);
  expect(await ui.order()).toMatchObject({ version: 2, applicationScheduledDate: '2026-09-14T09:00:00+02:00' });
  expect((await ui.company.api.orders.history({ id: 1 })).filter(({ action }) => action === 'move')).toHaveLength(1);
  expect(ui.text()).toContain(
    'planner planning move 100001 --start "2026-09-14 09:00" --end "2026-09-14 10:30" --to applicator@example.com',
  );
  expect(ui.lane('applicator')).toContain('A●━━━━ 100001');
});

test('a task keeps its time of day over the change of clocks, and the view follows it', async () => {
  const ui = await openPlanning('2');
  await ui.press(` ${']'.repeat(6)}${enter}`);
  expect((await ui.order()).applicationScheduledDate).toBe('2026-10-26T08:00:00+01:00');
  expect(ui.screen()).toContain('Mon 26 Oct 2026 – Sun 01 Nov 2026');
});

test('the command after giving a task to nobody does the same', async () => {
  const ui = await openPlanning('4', { service: 'signedIn', orders: [at('08:00'), at('12:00')] });
  await ui.press(`aunass${enter}`);
  expect(ui.text()).toContain('The order has no applicator.');
  await ui.press(`>+${enter}`);
  const flags = '--unset applicator --application-date "2026-09-14 08:30" --application-minutes 90';
  expect(ui.text()).toContain(`planner orders edit 100001 ${flags}`);
  expect((await ui.planner?.(`orders edit 100002 ${flags}`))?.code).toBe(0);
  for (const id of [1, 2])
    expect(await ui.order(id)).toMatchObject({ status: 5, applicationScheduledDate: '2026-09-14T08:30:00+02:00' });
});

test("a move survives a dead service and a colleague's save, whose change is kept", async () => {
  const ui = await openPlanning('1');
  await ui.press('LL');
  ui.failNext('planning.move', new PlannerError('unreachable', 'No answer.'));
  await ui.press(enter);
  expect(ui.text()).toContain('Not saved. No answer.');
  await ui.company.api.planning.move({ id: 91, user: 'applicator@example.com' });
  await ui.press(enter);
  expect(ui.text()).toMatch(/To Mon 14 Sep 09:00–10:00 · applicator Example.*someone else changed order 100001/);
  await ui.press(enter);
  expect(await ui.order()).toMatchObject({
    applicationScheduledDate: '2026-09-14T09:00:00+02:00',
    applicator: { username: 'applicator@example.com' },
  });
});

test('a refused move says why and can be mended', async () => {
  const ui = await openPlanning('2');
  await ui.press(`${tab}HH${enter}`);
  expect(ui.text()).toMatch(/Moving the validation.*Not saved.*validationDate/);
  await ui.press(`LLL${enter}`);
  expect(ui.text()).toContain('planning move 100001 --task validation --start "2026-09-16 08:00"');
});

test.each([
  [{ as: 'technical' }, /move a task/],
  [{ readOnly: true }, /read-only/],
  [{ orders: [at('08:00', { status: 'completed' })] }, /COMPLETED is read-only/],
])('with %j nothing is moved', async (setup, why) => {
  const ui = await openPlanning('1', setup);
  await ui.press('L');
  expect(ui.text()).toMatch(why);
  await ui.press(enter, `9${save}`);
  expect(ui.calls).not.toContain('planning.move');
});

test('the editor shows the order, and OK saves the hours', async () => {
  const ui = await openPlanning('3');
  await ui.press(enter);
  expect(ui.text()).toMatch(
    /Order 100001.*Start.*08:00.*End.*09:00.*Crop APPLE.*Room CA 1.*Sold to Obsthof.*Ship to Obsthof/,
  );
  await ui.press(`${clear}2026-09-16 14:00${tab}`);
  expect(ui.text()).toContain('2026-09-16 15:00');
  await ui.press(`${clear}13:00${enter}`);
  expect(ui.text()).toContain('The end must be after the start.');
  await ui.press(`${clear}16:30${enter}`);
  expect(ui.text()).toContain('moved to 2026-09-16 14:00–16:30, ana Example');
});

test('the next conflict is found in a later period, and outside the filter', async () => {
  const later = { applicationDate: '2026-11-03 08:00', validator: null, status: 'created' as const };
  const ui = await openPlanning('1', { orders: [{ ...later, applicator: 'applicator@example.com' }, later] });
  await ui.press(`f${tab}ana${save}`, 'c');
  expect(ui.text()).toMatch(/Tue 03 Nov 2026.*application of 100002.*The room CA 1 is booked twice.*Conflict 1 of 1/);
  expect(ui.lane('applicator')).toBeUndefined();
});

test('a filter reaches another region, and Japanese keeps the frame straight at any size', async () => {
  const ui = await openPlanning('1', { orders: [anOrder, { ...japaneseOrder, status: 'created' }] });
  await ui.press('Rjjjj', enter, `faomori${save}`);
  expect(ui.text()).toContain('--provider 4401');
  expect(ui.lane('ana')).toMatch(/A○━━ 100002 見本/);
  for (const [columns, rows] of [
    [60, 16],
    [200, 50],
  ] as const) {
    await ui.resize(columns, rows);
    for (const view of '1234') {
      await ui.press(view);
      const framed = ui.lines().filter((line) => /^[│╭╰]/.test(line));
      const cells = (line: string) => line.length + (line.match(/[\u3000-\u9fff]/g)?.length ?? 0);
      expect(new Set(framed.map(cells))).toEqual(new Set([columns]));
      expect(ui.footer()).toContain('quit');
    }
  }
});

test('an order made in a free slot takes its date, applicator and provider, and is shown', async () => {
  const ui = await openPlanning('1');
  await ui.press(`llll${enter}`, `smartfresh${enter}`);
  expect(ui.text()).toContain('Service Alto Adige');
  const { form } = ui.shell.top as ReturnType<typeof formScreen>;
  await ui.show(() => {
    for (const key of ['soldTo', 'room', 'crop', 'formulation', 'rate'] as const) form.model.set(key, anOrder[key]);
    form.model.set('applicationDate', String(form.model.values.applicationDate).replace('09-14', '09-17'));
  });
  await ui.press(save);
  expect(ui.text()).toMatch(/application of 100002 · CREATED.*Thu 17 Sep 10:00–11:00 · ana Example.*has been created/);
});

test('the keys of the periods give way to the counts, and never touch them', async () => {
  const ui = await openPlanning('3');
  await ui.resize(61, 24);
  expect(ui.text()).toContain('4 agenda [ prev ] next 2 tasks');
  await ui.resize(60, 24);
  expect(ui.text()).toContain('4 agenda 2 tasks');
});

test('too many tasks are counted by the day, and a day can be opened from there', async () => {
  const ui = await openPlanning('1');
  ui.failNext('planning.items', tooMany());
  await ui.press('3');
  expect(ui.text()).toMatch(/2 tasks.*14 Sep \[1\] 1 ·.*more than 20,000 orders.*2 Show a week 1 Show a day f Filter/);
  await ui.press(`${right}${enter}`);
  expect(ui.text()).toMatch(/Tue 15 Sep 2026.*1 task.*ana/);
});

test('preparation sums the chosen days and applicators, with the basis', async () => {
  const orders = [at('08:00'), at('10:00', { ...inRoom2, applicator: 'applicator@example.com' })];
  const ui = await openTui({ orders, start: { screen: 'preparation' } });
  await ui.press(`d2026-09-14${tab}2026-09-13${enter}`);
  expect(ui.screen()).toContain('2026-09-13 is before 2026-09-14');
  await ui.press(`${clear}${enter}`);
  expect(ui.screen()).toMatch(/2 orders to apply.*Do not treat fruit by it.*ana Example.*\[sample\].*100001.*100002/s);
  await ui.press(`f${tab}ana${save}`);
  expect(ui.screen()).not.toContain('100002');
  expect(ui.screen()).toContain('materials pick-list --from 2026-09-14 --to 2026-09-14 --applicator');
  await ui.press(']');
  expect(ui.screen()).toContain('Nothing is to be applied');
});

test.each(['planning', 'preparation'])('a reporter cannot open %s', async (screen) => {
  await expect(openTui({ as: 'reporter', start: { screen } })).rejects.toMatchObject({ code: 'forbidden' });
});

test("a planning that cannot be read says so in the spec's words, with the cause", async () => {
  const ui = await openPlanning('1');
  ui.failNext('planning.items', new PlannerError('unreachable', 'The service does not answer.'));
  await ui.press(keys.refresh);
  expect(ui.text()).toMatch(/An error occurred when loading necessary data\..* The service does not answer\./);
});

test('a day that is typed as its first second is that day', async () => {
  const ui = await openPlanning('1');
  await ui.press('d', pasted('2026-09-15 00:00:00'), enter);
  expect(ui.text()).toContain('--view day --date 2026-09-15 --');
});
