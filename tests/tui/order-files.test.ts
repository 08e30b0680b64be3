import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { polishOrder } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';
import { openServer } from '../support/network.ts';
import { keys, openTui } from '../support/tui.tsx';

const size = [200, 40];

test('a selection is printed without the orders that have no labels, and exported as it is', async () => {
  const orders = [{}, { status: 'cancelled' }, { applicationDate: '2026-09-13 08:00' }, polishOrder];
  const ui = await openTui({ orders, size, as: 'planner', readOnly: true });
  const folder = scratchFolder();
  await ui.press(`*L${folder}${keys.enter}`);
  expect(ui.screen()).toContain('Left out, having none to print: 100002.');
  expect(ui.screen()).toContain(`planner orders print labels 100003 100001 --out ${folder}/orders-labels.pdf`);
  expect(readFileSync(join(folder, 'orders-labels.pdf'), 'latin1')).toMatch(/^%PDF/);

  await ui.press(keys.escape, keys.escape, `${keys.end} X${folder}/one.csv${keys.down} `);
  expect(ui.screen()).toContain('The 1 selected order.');
  expect(ui.screen()).not.toContain('All columns');
  await ui.press(`ads${keys.save}`);
  expect(readFileSync(join(folder, 'one.csv'), 'utf8').match(/^10000\d/gm)).toEqual(['100003']);

  await ui.press(keys.escape, `scanc${keys.enter}`, 'C');
  expect(ui.screen()).toContain("Order 100002 is cancelled. You can't print this one");
  await ui.press(`X${folder}/list.csv${keys.enter}`);
  expect(readFileSync(join(folder, 'list.csv'), 'utf8').match(/^10000\d/gm)).toEqual(['100002']);
  expect(ui.screen()).toMatch(/exports orders --type syracuse --status cancelled --region \w+ --season CURRENT --out/);
  await ui.press(`sonl${keys.enter}`, 'X');
  expect(ui.screen()).toContain('No orders to export, the list is empty');
});

test("an order's files are saved under fitting names, and its checklist is mailed again", async () => {
  const photo = Buffer.from('\xff\xd8\xff photo', 'latin1');
  const folder = scratchFolder();
  const upload = (name, content) => {
    writeFileSync(join(scratch, name), content);
    return { files: [{ name, path: join(scratch, name) }] };
  };
  const scratch = scratchFolder();
  async function prepare({ api }) {
    await api.providers.update({ id: 1, version: 1, emailsJson: 'office@example.com' });
    await api.orderFiles.attach({ id: 1 }, upload('door.txt', 'shut'));
    await api.orderFiles.uploadChecklist({ id: 1 }, upload('scan.pdf', photo));
  }
  const ui = await openTui({ orders: [{}], prepare, size, start: { order: 100001 } });
  await ui.press(`d${folder}${keys.enter}`, `i${keys.enter}${folder}${keys.enter}`, 'z');
  expect(ui.screen()).toContain('A zip of 1 attachment and 1 completed checklist.');
  await ui.submit(folder);
  expect(readdirSync(folder)).toEqual(['door.txt', 'order-100001-attachments.zip', 'order-100001-checklist.jpg']);
  expect(readFileSync(join(folder, 'order-100001-checklist.jpg'))).toEqual(photo);

  await ui.press('Ey');
  expect(ui.screen()).toContain('Order 100001 has been put in the outbox');
  expect((await ui.company.api.mail.page({})).content).toHaveLength(2);

  await ui.press(`:documents${keys.enter}`, `s${folder}/again${keys.enter}`);
  expect(readFileSync(join(folder, 'again.zip'))).toEqual(readFileSync(join(folder, 'order-100001-attachments.zip')));
});

test('a sync shows its failure on the order, and in a selection holds up no other', async () => {
  const answers = [422, 422];
  const { url } = await openServer((_, response) => response.writeHead(answers.shift() ?? 200).end('No such room'));
  const prepare = ({ api }) => api.settings.set({ key: 'strella.url', value: url });
  const ui = await openTui({ orders: [{}, { isStrella: true }, { isStrella: true }], prepare, size: [200, 60] });
  await ui.press('Yy');
  expect(ui.screen()).toContain('Strella sync of order 100003 failed.');
  expect(ui.screen()).toMatch(/Strella sync +FAILURE/);
  await ui.press('*Yy');
  expect(ui.screen()).toContain('1 order synced, 2 failed');
  expect(ui.screen()).toContain('This order is not with Strella.');
  expect(await ui.company.api.orders.get({ id: 3 })).toMatchObject({ strellaAPISyncStatus: 'SUCCESS' });
});

test('the form saves and then prints', async () => {
  const ui = await openTui({ orders: [{ status: 'created' }], size });
  await ui.press('e', `\x07save and print the ddt${keys.enter}`);
  expect(ui.screen()).toContain('Print the DDT of order 100001');
});
