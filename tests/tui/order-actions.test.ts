import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { transitions } from '../../src/domain/orders/transitions.ts';
import { bindings } from '../../src/tui/keys.ts';
import { scratchFolder } from '../support/databases.ts';
import { runShown } from '../support/shown-command.ts';
import { keys, openTui, pasted } from '../support/tui.tsx';

const prepare = async ({ api }) => {
  await api.seasons.create({ name: '2026' });
  await api.accountManagers.create({ number: '5001', name: 'Mara Example', email: 'mara@example.com' });
};

const selfApplication = {
  type: 'SMARTFRESH_SELF_APPLICATION',
  status: 'created',
  applicator: null,
  validator: null,
  formulation: null,
  rate: null,
  materials: [{ material: 'SAMPLE-01', quantity: 3, batchNumber: 'L1' }],
} as const;

function file(name: string, content = '%PDF-1.4'): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** Two equal companies: keys change one, and the commands that it shows change the other. */
async function twins(orders) {
  const [ui, twin] = [await openTui({ orders, prepare }), await openTui({ orders, prepare, service: 'signedIn' })];
  async function stored({ company }) {
    const { completedDate: _, attachments, ...order } = await company.api.orders.get({ id: 1 });
    const { reason } = (await company.api.orders.history({ id: 1 })).at(-1);
    return { ...order, reason, files: attachments.map(({ name }) => name) };
  }
  async function does(typed: string[], expected: object): Promise<void> {
    await ui.press(...typed);
    expect(await stored(ui), ui.screen()).toMatchObject(expected);
    expect(await runShown(ui, twin)).toMatchObject({ code: 0 });
    expect(await stored(twin)).toEqual(await stored(ui));
  }
  return { ui, does };
}

test('every transition has a key or a palette entry', () => {
  expect(Object.keys(bindings)).toEqual(expect.arrayContaining(Object.keys(transitions)));
});

test('keys take an order through its life, and the commands that they show do the same', async () => {
  const { does } = await twins([{ status: 'online', draft: true }]);
  const [door, seal, scan] = [file('door.jpg', 'a'), file('the seal.jpg', 'b'), file('scan.pdf')];
  await does(['Oy'], { status: 1 });
  await does(['wy'], { status: 2 });
  await does(['WWrong room\r'], { status: 1, reason: 'Wrong room' });
  await does(['U', pasted(door), '\r', pasted(seal), '\r', keys.save], { files: ['door.jpg', 'the seal.jpg'] });
  await does([':remove an att\r\ry'], { files: ['the seal.jpg'] });
  await does(['Mmara\r\r'], { accountManager: { number: '5001' } });
  await does(['xy'], { status: -1 });
  await does(['rBack on\r'], { status: 2 });
  await does(['Py'], { status: 3 });
  await does(['u', pasted(scan), '\ry\r'], { status: 7 });
  await does(['u', pasted(scan), '\r\r'], { status: 6 });
  await does(['A\r\r\r'], { season: '2026' });
});

test('the palette unassigns an order', async () => {
  await (await twins([{}])).does([':unassign\ry'], { status: 5, applicator: null });
});

test('a drop-off is ended with its varieties, after the bins are mended', async () => {
  const { ui, does } = await twins([{ specialProcess: 'DROP_OFF' }]);
  expect(ui.footer()).toContain('D drop-off');
  await ui.press('Dsample\r0', keys.save);
  expect(ui.screen()).toContain('At least one variety with bins greater than zero must be selected');
  await does([`${keys.shiftTab}120`, keys.save], {
    status: 6,
    dropOffVarieties: [{ name: 'Sample apple', quantity: 120 }],
  });
});

test("self-complete starts from the order's materials, needs their batches, and asks", async () => {
  const { ui, does } = await twins([selfApplication]);
  await ui.press(`S\t4\t${keys.clear}`, keys.save);
  expect(ui.screen()).toContain('Each materials should have a batch number');
  await ui.press('L2', keys.save);
  expect(ui.screen()).toMatch(/Self-complete order 100001\?[\s\S]*L2[\s\S]*can no longer be edited/);
  await ui.press('n');
  expect(ui.cursorRow()).toContain('L2');
  await does([keys.save, 'y'], { status: 8, materialOrdersUsed: [{ ceiledQuantity: 4, batchNumber: 'L2' }] });
  expect(ui.shell.dialog).toBeUndefined();
});

test('an empty checklist, or one that has gone, is refused beside its field', async () => {
  const ui = await openTui({ orders: [{}], size: [140, 40] });
  const scan = file('scan.pdf', '');
  await ui.press('u', pasted(scan), '\r\r');
  expect(ui.screen()).toContain('Checklist not uploaded');
  expect(ui.screen()).toContain('is empty.');
  rmSync(scan);
  await ui.press('\x13');
  expect(ui.screen()).toContain('there is no such file or folder');
  expect(ui.calls).not.toContain('orderFiles.uploadChecklist');
});

test('the footer shows one next step, and the menu says why the other actions are closed', async () => {
  const ui = await openTui({ as: 'planner', orders: [{ status: 'created' }], size: [80, 40] });
  expect(ui.footer()).toMatch(/^ w release {2}x cancel {2}a actions {2}\/ search .*q quit/);
  await ui.press('a');
  expect(ui.cursorRow()).toContain('w  Release to work');
  expect(ui.screen()).toMatch(/W {2}Unrelease +Only for an order that is READY TO WORK/);
  await ui.press('xy');
  expect(ui.cursorRow()).toContain('CANCELLED');
});
