import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { PlannerError } from '../../src/domain/errors.ts';
import * as field from '../../src/domain/field-kinds.ts';
import { orderFields } from '../../src/domain/orders/input.ts';
import { formScreen } from '../../src/tui/form/layers.tsx';
import { scratchFolder } from '../support/databases.ts';
import { keys, openTui, pasted } from '../support/tui.tsx';

const { soldTo, room, rate, applicationDate, ddtDate, orderNote, isFoc, harvistaMaintenance, actimist } = orderFields;

async function openForm(fields, options = {}, setup = {}) {
  const ui = await openTui(setup);
  const sent = [];
  const form = { title: 'Form', sections: [{ title: 'All', fields }], send: (input) => sent.push(input), ...options };
  await ui.show((shell) => shell.open(formScreen(shell, form)));
  return { ...ui, sent };
}

test('one burst of keys fills every kind of field', async () => {
  const ui = await openForm({ soldTo, room, rate, applicationDate, isFoc, orderNote });
  await ui.press(`müller\tca 2\rhi\t2026-09-14 930\t \t${pasted('Gate 2\nthen left')}${keys.save}`);
  expect(ui.sent).toEqual([
    {
      soldTo: { id: 1 },
      room: { id: 2 },
      rate: 'HIGH',
      applicationDate: '2026-09-14 09:30',
      isFoc: true,
      orderNote: 'Gate 2 then left',
    },
  ]);
  expect(ui.screen()).toContain('No orders found');
});

test("a picker lists only the customer's rooms, and drops a slow answer", async () => {
  const ui = await openForm({ soldTo, room });
  const slow = ui.holdNext('customers.page');
  await ui.type('s');
  await slow.reached;
  await ui.type('ad');
  await expect.poll(ui.screen).toContain('Sad Łąkowy');
  slow.release();
  await ui.idle();
  expect(ui.screen()).not.toContain('Obsthof');
  await ui.press('\r ');
  expect(ui.screen()).toContain('Komora 1');
  expect(ui.screen()).not.toContain('CA 1');
});

test('a choice that matches nothing keeps the cursor, and the keys typed ahead are dropped', async () => {
  const ui = await openForm({ rate, orderNote });
  await ui.press(`zz\tnote${keys.save}`);
  expect(ui.screen()).toContain('Nothing matches.');
  await ui.press(keys.escape, keys.right, keys.right, keys.save);
  expect(ui.sent).toEqual([{ rate: 'MEDIUM' }]);
});

test('several choices are ticked and unticked', async () => {
  const ui = await openForm({ harvistaMaintenance });
  await ui.press(`  ${keys.down} ${keys.down} ${keys.up} ${keys.save}`);
  const [first, , third] = harvistaMaintenance.choices;
  expect(ui.sent).toEqual([{ harvistaMaintenance: [first, third] }]);
});

test('the calendar moves by days, weeks and months, and takes a time', async () => {
  const values = { ddtDate: '2028-01-31', applicationDate: '2026-09-14 08:00' };
  const ui = await openForm({ ddtDate, applicationDate }, { values });
  await ui.press(' ', keys.pageDown);
  expect(ui.screen()).toMatch(/February 2028[\s\S]* 28 \[29\]/);
  await ui.press(`\r ${keys.down}${keys.right}1415\r${keys.save}`);
  expect(ui.sent).toEqual([{ ddtDate: '2028-02-29', applicationDate: '2026-09-22 14:15' }]);
});

test('rows are added, judged cell by cell and removed, inside a group', async () => {
  const { numberBinsRoom, dpaVariety } = actimist.fields.binsSizes.fields;
  const binsSizes = { ...actimist.fields.binsSizes, fields: { numberBinsRoom, dpaVariety } };
  const ui = await openForm({ actimist: { ...actimist, fields: { type: actimist.fields.type, binsSizes } } });
  await ui.press(`fdl\t\r900\tGala\t\rmany\tFuji\t\r${keys.save}`);
  expect(ui.screen()).toMatch(/> +many +Fuji.*\n.*✗ Number of bins: is not a valid number/);
  await ui.press(keys.removeRow, keys.save);
  expect(ui.sent).toEqual([{ actimist: { type: 'FDL', binsSizes: [{ numberBinsRoom: '900', dpaVariety: 'Gala' }] } }]);
});

test('fields come and go with the answers, and one that has gone is not sent', async () => {
  const revise = async ({ isFoc: free }) => ({
    sections: [{ fields: { isFoc, ...(free && { approvedBy: orderFields.approvedBy }), rate } }],
    implied: { rate: 'LOW' },
  });
  const ui = await openForm({}, { revise });
  await ui.press('y\tAna');
  expect(ui.screen()).toMatch(/Approved by +Ana.*\n.*Rate +LOW/);
  await ui.press(`${keys.shiftTab}n${keys.save}`);
  expect(ui.sent).toEqual([{ isFoc: false }]);
});

test('a read-only field is passed by Tab, says why, and takes no typing', async () => {
  const ui = await openForm(
    { orderNote, rate: { ...rate, readOnly: 'It was applied.' }, isFoc },
    { values: { rate: 'LOW' } },
  );
  await ui.press(`\ty${keys.up}high`);
  expect(ui.screen()).toMatch(/Rate +LOW +read-only[\s\S]*Read-only: It was applied\./);
  await ui.press(keys.save);
  expect(ui.sent).toEqual([{ rate: 'LOW', isFoc: true }]);
});

test("a refusal's errors stand beside their fields, and one without a field is still shown", async () => {
  const errors = [
    { field: 'orderNote', message: 'Too rude' },
    { field: 'crop', message: 'Crop must be selected' },
  ];
  const ui = await openForm(
    { rate, orderNote },
    { send: () => Promise.reject(new PlannerError('invalid', 'Not saved', { errors })) },
  );
  await ui.press(keys.save);
  expect(ui.screen()).toMatch(/> Note.*\n.*✗ Too rude[\s\S]*Not saved.*\n.*crop: Crop must be selected/);
  await ui.press('a');
  expect(ui.screen()).not.toContain('Too rude');
});

test('the file picker walks folders and offers only the wanted kinds', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'scans'));
  for (const name of ['check list.pdf', 'notes.txt']) writeFileSync(join(folder, 'scans', name), '');
  const ui = await openForm({ file: { ...field.text({ label: 'File' }), editor: 'file', extensions: ['.pdf'] } });
  await ui.press(`${pasted(folder)}/sc\r`);
  expect(ui.screen()).not.toContain('notes.txt');
  await ui.press(keys.enter, keys.save);
  expect(ui.sent).toEqual([{ file: join(folder, 'scans', 'check list.pdf') }]);
});

test('typing survives Esc, the help and a visit to another screen, until it is discarded', async () => {
  const ui = await openForm({ orderNote });
  await ui.press('Gate 2', keys.escape, 'n', keys.help, keys.escape, '\x07search\r', keys.escape);
  expect(ui.screen()).toContain('Gate 2');
  await ui.press(keys.escape);
  expect(ui.screen()).toContain('Not saved: Note.');
  await ui.press('y');
  expect(ui.screen()).toContain('No orders found');
});

test.each([
  [60, 16],
  [80, 24],
  [200, 50],
])('at %ix%i a long form keeps its cursor in view and its frame straight', async (columns, rows) => {
  const values = {
    orderNote: '冷蔵庫の鍵は事務所\x1b[2J'.repeat(9),
    actimist: { binsSizes: [{ dpaVariety: 'ふじ'.repeat(20) }] },
  };
  const ui = await openForm(orderFields, { values }, { size: [columns, rows], color: true });
  for (const chunk of ['\t\t見本', '\r', ...Array(9).fill(keys.pageDown), keys.save]) {
    await ui.press(chunk);
    const framed = ui.lines().filter((line) => /^[╭│╰]/.test(line));
    expect(new Set(framed.map((line) => stringWidth(line)))).toEqual(new Set([columns]));
    expect(ui.cursorRow()).toBeDefined();
  }
  expect(ui.terminal.received).not.toContain('\x1b[2J');
});
