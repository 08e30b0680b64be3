import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, posix, win32 } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import yauzl from 'yauzl';
import { safeFileName } from '../../src/domain/documents/file-names.ts';
import { saveDownloadAt } from '../../src/files/save-download.ts';
import { openProgram, withOrders } from '../cli/support.ts';
import { anOrder, bytesOf, japaneseOrder, openCompany, refusal } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';
import { upload } from '../support/order-actions.ts';
import { noPoppler, pagesOf } from '../support/pdf.ts';
import { holds } from '../support/properties.ts';

async function unzipped(bytes) {
  const zip = await promisify(yauzl.fromBuffer)(bytes);
  const entries = [];
  await new Promise((resolve) => zip.on('entry', (entry) => entries.push(entry)).on('end', resolve));
  const open = promisify(zip.openReadStream.bind(zip));
  return Promise.all(entries.map(async (entry) => [entry.fileName, await text(await open(entry))]));
}

test('any name stays in its folder, on Linux and on Windows', () => {
  const name = fc.string({ unit: fc.constantFrom('..', '.', '/', '\\', 'C:', 'nul', ' ', '\n', '𠮷'.repeat(20)) });
  holds(
    fc.property(name, (sent) => {
      const safe = safeFileName(sent);
      expect([posix.dirname(posix.resolve('/in', safe)), win32.dirname(win32.resolve('D:\\in', safe))]).toEqual([
        '/in',
        'D:\\in',
      ]);
      expect(safe).not.toMatch(/^\.|^nul(\.|$)|[. ]$/);
      expect(Buffer.byteLength(safe)).toBeLessThan(240);
    }),
  );
});

test("in a folder, the service's name replaces nothing and follows no link", async () => {
  const root = scratchFolder();
  const folder = join(root, 'in');
  mkdirSync(folder);
  symlinkSync(join(root, 'outside.pdf'), join(folder, 'link.pdf'));
  for (const name of ['../up.pdf', 'UP.pdf', 'link.pdf', '.profile']) {
    await saveDownloadAt(folder, async () => ({ name, body: Readable.from([Buffer.from(name)]) }));
  }
  expect(readdirSync(root)).toEqual(['in']);
  expect(readdirSync(folder).sort()).toEqual(['UP (2).pdf', '_profile', 'link (2).pdf', 'link.pdf', 'up.pdf']);
});

test('the zip holds the current checklist and every attachment, each under a safe name of its own', async () => {
  const { api } = await openCompany();
  const { id } = await api.orders.create(anOrder);
  expect(await refusal(api.documents.attachments({ orderId: id }))).toMatchObject({ message: 'No attachments' });

  const files = [upload('扉.jpg', 'one'), upload('扉.jpg', 'two'), upload('../C:x.txt', 'three')];
  await api.orderFiles.attach({ id }, { files });
  await api.orderFiles.attach({ id }, { files: [upload('gone', 'four')] });
  const changing = await api.documents.attachments({ orderId: id });
  await api.orderFiles.detach({ id, attachmentId: 4 });
  expect((await refusal(bytesOf(changing))).message).toBe('gone was removed from order 100001 meanwhile.');

  await api.orderFiles.uploadChecklist({ id, paper: true }, { files: [upload('a.pdf', '%PDF-old')] });
  await api.orderFiles.uploadChecklist({ id }, { files: [upload('b.pdf', '%PDF-new')] });
  expect(await unzipped(await bytesOf(await api.documents.attachments({ orderId: id })))).toEqual([
    ['order-100001-checklist.pdf', '%PDF-new'],
    ['扉.jpg', 'one'],
    ['扉 (2).jpg', 'two'],
    ['C_x.txt', 'three'],
  ]);
});

test.skipIf(noPoppler)('the command prints in the order given, and a refusal or a dry run writes nothing', async () => {
  const { planner, database } = await withOrders(3);
  const folder = scratchFolder();
  const out = join(folder, 'day.pdf');
  await planner('orders cancel 100002 --yes');
  const codes = [];
  for (const numbers of ['100001 100002', '100001 7', '100001 --dry-run', '100001 --as reporter@example.com', '-']) {
    codes.push((await planner(`orders print checklist ${numbers} --out ${out}`)).code);
  }
  expect([codes, existsSync(out)]).toEqual([[3, 5, 0, 4, 0], false]);
  expect(await database.read.selectFrom('generatedFiles').selectAll().execute()).toEqual([]);

  const { json } = await planner(`orders print checklist - --out ${folder} --json`, { stdin: '100003\n100001\n' });
  expect(json.file).toBe(join(folder, 'orders-blank-checklist.pdf'));
  expect(pagesOf(readFileSync(json.file)).map((page) => /Order (\d+)/.exec(page)[1])).toEqual(['100003', '100001']);
});

test.skipIf(noPoppler)('the built program finds its font and its tables', async () => {
  const { api, home } = await withOrders(0);
  await api.orders.create(japaneseOrder);
  const out = join(scratchFolder(), 'built.pdf');
  const { stderr } = await openProgram({ PLANNER_HOME: home }).planner(`orders print checklist 100001 --out ${out}`);
  expect(stderr).toBe('');
  expect(pagesOf(readFileSync(out))).toEqual([expect.stringContaining('見本りんご農園')]);
});
