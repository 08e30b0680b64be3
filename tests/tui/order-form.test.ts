import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { asInput } from '../../src/api/order-input.ts';
import { PlannerError } from '../../src/domain/errors.ts';
import { openNewOrder } from '../../src/tui/order-form/open.ts';
import { anOrder } from '../support/company.ts';
import { keys } from '../support/tui.tsx';
import { formKeys, openForms } from './order-form-keys.ts';

const { tab, enter, save, escape: esc, clear } = keys;
const open = [{ status: 'created' as const }];
const unreachable = new PlannerError('unreachable', 'The service does not answer.');

async function filledForm(setup: Parameters<typeof openForms>[0] = {}, preset: object = {}) {
  const ui = await openForms(setup);
  await ui.show((shell) => openNewOrder(shell, { ...anOrder, ...preset }));
  return ui;
}

function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'planner-drafts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, name));

test("the types are the region's, and errors wait for a save", async () => {
  const ui = await openForms();
  await ui.press(`:new order${enter}`);
  expect(ui.screen()).toContain('XEDATHANE');
  expect(ui.screen()).not.toContain('ACTIMIST');
  await ui.press(enter);
  expect(ui.screen()).not.toContain('✗');
  await ui.press(save);
  expect(ui.screen()).toMatch(/Sold to \*.*\n.*✗ Sold To must be selected/);
});

test('a single provider is preselected and locked, and narrows the customers and their rooms', async () => {
  const ui = await openForms({ as: 'planner' });
  await ui.startNew('smartfresh');
  expect(ui.screen()).toMatch(/Provider +Service Alto Adige.* read-only/);
  await ui.press(' ');
  expect(ui.screen()).not.toContain('Sad Łąkowy');
  await ui.press(enter);
  await ui.enter({ 'Ship to': 'magaz' });
  await ui.goTo('Room');
  await ui.press(' ');
  expect(ui.screen()).toContain('007');
  expect(ui.screen()).not.toContain('CA 1');
});

test('a country without SmartFresh makes it a Harvista order, and says so', async () => {
  const ui = await openForms({
    async prepare({ api }) {
      const { id, version } = await api.countries.find({ reference: 'PL' });
      await api.countries.update({ id, version, smartfresh: false });
    },
  });
  await ui.startNew('smartfresh');
  await ui.enter({ 'Sold to': '200301' });
  expect(ui.screen()).toContain('CREATE CHECKLIST · HARVISTA');
  expect(ui.screen()).toContain('PL does not offer SMARTFRESH, so this is now a HARVISTA order.');
});

test('materials show with their basis and steps, beside the recommendation', async () => {
  const ui = await filledForm({
    size: [140, 40],
    prepare: ({ api }) =>
      api.recommendations.create({ provider: '4101', crop: 'APPLE', message: 'Treat within 7 days.' }),
  });
  expect(ui.screen()).toMatch(/Recommendation[\s\S]*Treat within 7 days[\s\S]*Basis[\s\S]*sample[\s\S]*Steps/);
  await ui.resize(80, 24);
  await ui.goTo('Materials');
  expect(ui.screen()).toMatch(/Quantity +Material +Basis/);
  await ui.press(formKeys.explain);
  expect(ui.screen()).toContain('1250.5');
});

test('the command in the status line makes the same order', async () => {
  const ui = await filledForm({ service: 'signedIn' }, { validator: null });
  await ui.enter({ Validator: 'ana', 'Extra sampling': 'y', Materials: ` ${tab}9${save}`, Note: "Gate 2, Müller's" });
  await ui.press(formKeys.release);
  expect(ui.screen()).toContain('Order 100001 has been created and released');
  const words = ui.shell.state.notice?.command?.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  await ui.planner?.(words.slice(1).map((word) => word.replace(/^["']|["']$/g, '')));
  expect(asInput(await ui.order(2))).toEqual(asInput(await ui.order(1)));
  expect(await ui.order(2)).toMatchObject({
    status: 2,
    extraSampling: true,
    materialOrdersEdited: { 0: { quantityNeeded: 9 } },
  });
});

test('saving again after a lost answer makes one order, even with other values', async () => {
  const ui = await filledForm();
  ui.loseNext('orders.create', unreachable);
  await ui.press(save);
  expect(ui.text()).toContain('What you typed is kept');
  await ui.press(save);
  expect(ui.screen()).toContain('Order 100001 has been created');

  await ui.show((shell) => openNewOrder(shell, anOrder));
  ui.loseNext('orders.create', unreachable);
  await ui.press(save);
  await ui.enter({ Note: 'Gate 2' });
  await ui.press(save);
  expect(ui.text()).toContain('made order 100002');
  await ui.press(save);
  expect(await ui.company.api.orders.allIds({})).toHaveLength(2);
  expect((await ui.order(2)).orderNote).toBe('Gate 2');
});

test("an edit sends only what changed, and keeps it over a colleague's change", async () => {
  const ui = await openForms({ orders: open });
  await ui.edit();
  expect(ui.screen()).toContain('SHOW/EDIT CHECKLIST · SMARTFRESH · 100001 · CREATED');
  await ui.enter({ 'Application date': '2026-09-20 9' });
  await ui.company.api.orders.update({ id: 1, customerPO: 'PO-9' });
  await ui.press(save);
  expect(ui.text()).toMatch(/Status different from database.*Customer PO: PO-9/);
  await ui.press(save);
  expect(ui.text()).toContain('$ planner orders edit 100001 --application-date "2026-09-20 09:00" --profile');
  expect(asInput(await ui.order())).toMatchObject({ customerPO: 'PO-9', validationDate: '2026-09-21 09:00' });
});

test('another ship-to resets what belonged to the old one, and closing lists the edits', async () => {
  const ui = await openForms({ orders: [{ status: 'created', customerPO: 'PO-7' }], size: [100, 30] });
  await ui.edit();
  await ui.enter({ 'Ship to': 'magaz' });
  expect(ui.text()).toMatch(/Ship to changed, which reset: Room, Crop, Language, Formulation, Rate, Customer PO/);
  await ui.enter({ Room: '007', Crop: 'pear', Formulation: 'smart' });
  await ui.press(esc);
  expect(ui.text()).toMatch(
    /Could you confirm close without saving \?.*ShipTo has been updated.*Room has been updated CA 1 → 007/,
  );
  await ui.press('n', save);
  expect(await ui.order()).toMatchObject({ roomName: '007', cropName: 'PEAR', customerPO: null });
});

test('a release that lacks something saves nothing, and a released order keeps its room', async () => {
  const ui = await openForms({ orders: [{ status: 'created', applicator: null }] });
  await ui.edit();
  await ui.enter({ Note: 'Gate 2' });
  await ui.press(formKeys.release);
  expect(ui.screen()).toContain('✗ Applicator must be selected');
  expect((await ui.order()).orderNote).toBeNull();
  await ui.press(`ana${formKeys.release}`);
  expect(await ui.order()).toMatchObject({ status: 2, orderNote: 'Gate 2' });
  await ui.edit();
  await ui.goTo('Room');
  expect(ui.text()).toContain('It is read-only while the order is released');
});

test('the form offers what the order itself does, and follows it', async () => {
  const ui = await openForms({ orders: open });
  await ui.edit();
  await ui.press(`${formKeys.palette}cancel${enter}`, 'y');
  expect(ui.screen()).toContain('100001 · CANCELLED');
});

test('Clear starts again, and leaving a new form asks first', async () => {
  const ui = await openForms();
  await ui.startNew('smartfresh');
  await ui.enter({ 'Sold to': 'obst' });
  await ui.press(esc);
  expect(ui.screen()).toContain('You will lose your data if you continue!');
  await ui.press('n', formKeys.clear, 'y');
  expect(ui.screen()).not.toContain('Obsthof');
  await ui.press(esc);
  expect(ui.screen()).not.toContain('CHECKLIST');
});

test('a room from the order needs a capacity, and a new volume gives new materials', async () => {
  const ui = await openForms({ orders: open });
  const before = await ui.order();
  await ui.edit();
  await ui.goTo('Room');
  await ui.press(formKeys.alter, `${tab}2501${save}`);
  expect(ui.screen()).toMatch(/Capacity \*.*\n.*This is required/);
  await ui.press(`900${tab}bins${save}`);
  expect(ui.screen()).toContain('Room CA 1 has been updated');
  await ui.press(save);
  const after = await ui.order();
  expect(after.roomVolume).toBe(2501);
  expect(after.materialOrdersPlanned).not.toEqual(before.materialOrdersPlanned);
});

test('a customer and its first room are made without leaving the form', async () => {
  const ui = await openForms();
  await ui.startNew('strella');
  await ui.press(formKeys.add);
  expect(ui.screen()).toContain('Choose the provider before you create a SoldTo.');
  await ui.enter({ Provider: 'alto' });
  await ui.press(formKeys.add, save);
  expect(ui.screen()).toContain('Name can not be empty');
  await ui.press(`Hof Egger${save}`);
  expect(ui.screen()).toContain('SoldTo Hof Egger has been created');
  await ui.goTo('Room');
  await ui.press(formKeys.add, `Zelle 1${tab}400${tab}${tab}300${save}`, save);
  expect(await ui.order()).toMatchObject({ soldToName: 'Hof Egger', room: { name: 'Zelle 1', capacityUnit: 'BINS' } });
});

test('a parent order is picked or typed, and goes with the sequence', async () => {
  const ui = await filledForm({ orders: [{}, { room: 'CA 2' }] });
  await ui.enter({ Sequence: 'second' });
  await ui.press(enter);
  expect(ui.screen()).toMatch(/100002 +CA 2.*\n.*100001 +CA 1/);
  await ui.press(`2147483648${enter}`);
  expect(ui.screen()).toContain('Higher number than expected');
  await ui.press(`${clear}7${enter}`);
  expect(ui.screen()).toContain('Invalid order number');
  await ui.press(clear, enter, save);
  expect(await ui.order(3)).toMatchObject({ sequenceNumber: 'SECOND', parentOrderNumber: 100002 });
  await ui.edit(3);
  await ui.enter({ Sequence: 'first' });
  await ui.press(save);
  expect((await ui.order(3)).parentOrderNumber).toBeNull();
});

test('self-application materials need their batch numbers', async () => {
  const ui = await filledForm({}, { type: 'SMARTFRESH_SELF_APPLICATION', validator: null });
  await ui.goTo('Materials');
  await ui.press(' ', save);
  expect(ui.text()).toMatch(/Self-application materials.*Each materials should have a batch number/);
});

test("an unsaved form survives the terminal, as its own user's private file", async () => {
  const dataFolder = newFolder();
  const first = await openForms({ dataFolder });
  const { company } = first;
  await first.startNew('strella');
  await first.enter({ 'Sold to': 'obst', Room: 'CA 2' });
  await first.goTo('Note');
  await first.type(`Gate 2`);
  await first.type(keys.ctrlC);
  await first.ended;
  const [file = ''] = filesIn(dataFolder);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  expect((await openForms({ dataFolder, company, as: 'csr' })).screen()).not.toContain('Not saved');

  writeFileSync(`${file}.damaged.json`, '{"key":');
  const next = await openForms({ dataFolder, company });
  expect(next.screen()).toContain('Continue a new STRELLA for Obsthof Müller');
  await next.press(enter, save);
  expect(await next.order()).toMatchObject({ roomName: 'CA 2', orderNote: 'Gate 2' });
  expect(filesIn(dataFolder)).not.toContain(file);
});

test("a draft of an edit goes on top of a colleague's later change", async () => {
  const dataFolder = newFolder();
  const first = await openForms({ dataFolder, orders: open });
  await first.edit();
  await first.enter({ Room: 'CA 2' });
  await first.press(keys.ctrlC);
  await first.company.api.orders.update({ id: 1, orderNote: 'Gate 2' });
  const next = await openForms({ dataFolder, company: first.company });
  await next.press(enter);
  expect(next.text()).toContain('Order 100001 has changed since');
  await next.press(save);
  expect(await next.order()).toMatchObject({ roomName: 'CA 2', orderNote: 'Gate 2' });
});

test('an ended session keeps the form', async () => {
  const ui = await filledForm({ service: 'signedIn' });
  await ui.enter({ 'Customer PO': 'PO-7' });
  ui.failNext('orders.create', new PlannerError('unauthenticated', 'Your session has expired.'));
  await ui.press(save);
  expect(ui.screen()).toContain('Your session has ended');
  await ui.press(esc, save);
  expect((await ui.order()).customerPO).toBe('PO-7');
});

test('calculating again says so, but only when it was done', async () => {
  const ui = await openForms({ orders: open });
  await ui.edit();
  const calculate = () => ui.press('\x07', 'Calculate the materials', enter);
  ui.failNext('orderForm.fill', unreachable);
  await calculate();
  expect(ui.text()).not.toContain('Materials calculated with success');
  await calculate();
  expect(ui.text()).toContain('Materials calculated with success');
});
