import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PlannerError } from '../../src/domain/errors.ts';
import { saveDialog } from '../../src/tui/dialogs/save.ts';
import { keys, openTui } from '../support/tui.tsx';

async function inFolder(setup = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'save-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const ui = await openTui({ size: [200, 24], ...setup });
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  return { ...ui, folder, read, files: () => readdirSync(folder, { recursive: true }).sort() };
}

const file = (body: AsyncIterable<Uint8Array>) => ({ name: 'ignored', contentType: 'text/plain', count: 1, body });

test("an export holds the list's rows, in the format of its ending, and asks before it replaces", async () => {
  const ui = await inFolder({ start: { screen: 'rooms' } });
  mkdirSync(join(ui.folder, 'exports'));
  writeFileSync(join(ui.folder, 'exports/rooms.csv'), 'old');
  await ui.press(`/ca${keys.enter}X${ui.folder}/rooms.txt${keys.enter}`);
  expect(ui.screen()).toContain('Must end in .xlsx or .csv.');
  await ui.press(`${ui.folder}/ex\t\t${keys.enter}`, 'n');
  expect(ui.read('exports/rooms.csv')).toBe('old');
  await ui.press(keys.enter, 'y');
  expect(ui.screen()).toContain(`Export generated successfully: 2 rooms in ${ui.folder}/exports/rooms.csv`);
  expect(ui.screen()).toContain(`planner exports rooms --region EMEA --name ca --out ${ui.folder}/exports/rooms.csv`);
  expect(ui.read('exports/rooms.csv')).toMatch(/CA 1/);
  expect(ui.read('exports/rooms.csv')).not.toMatch(/Komora|old/);
});

test('the contacts export of the customers list holds only those of its customers', async () => {
  async function prepare({ api }) {
    await api.contacts.create({ customer: '200101', lastname: 'Huber' });
    await api.contacts.create({ customer: '200301', lastname: 'Żak' });
  }
  const ui = await inFolder({ start: { screen: 'customers' }, prepare });
  await ui.press(`/sad${keys.enter}Y${ui.folder}/c.csv${keys.enter}`);
  expect(ui.read('c.csv')).toContain('Żak');
  expect(ui.read('c.csv')).not.toContain('Huber');
});

test("a broken download leaves no half file, and the next try stays in its folder whatever the file's name", async () => {
  const ui = await inFolder();
  let tries = 0;
  async function* body() {
    yield Buffer.from('half');
    if (++tries === 1) throw new PlannerError('unreachable', 'The connection was cut.');
    yield Buffer.from(' and half');
  }
  mkdirSync(join(ui.folder, 'in'));
  const saving = { title: 'Save', name: '../..\\../up.txt', download: async () => file(body()) };
  await ui.show((shell) => shell.showDialog(saveDialog(shell, saving)));
  await ui.submit(`${ui.folder}/in`);
  expect(ui.screen()).toContain('The connection was cut.');
  expect(ui.files()).toEqual(['in']);
  await ui.press(keys.enter);
  expect(ui.files()).toEqual(['in', 'in/up.txt']);
  expect(ui.read('in/up.txt')).toBe('half and half');
});

test.each(['its answer', 'its next chunk'])('Esc stops a download that waits for %s, and lets it go', async (wait) => {
  const ui = await inFolder();
  let [resume, isWaiting, isClosed] = [() => {}, false, false];
  function silence() {
    isWaiting = true;
    return new Promise<void>((resolve) => {
      resume = resolve;
    });
  }
  async function* body() {
    try {
      yield Buffer.from('half');
      await silence();
      yield Buffer.from('more');
    } finally {
      isClosed = true;
    }
  }
  const download = async () => (wait === 'its answer' ? silence().then(() => file(body())) : file(body()));
  await ui.show((shell) => shell.showDialog(saveDialog(shell, { title: 'Save', name: 'a.txt', download })));
  await ui.type(`${ui.folder}/${keys.enter}`);
  await vi.waitUntil(() => isWaiting && ui.screen().includes('Processing, please wait...'), {
    interval: 5,
    timeout: 10_000,
  });
  await ui.press(keys.escape);
  expect(ui.screen()).toContain('You stopped it. Nothing was saved.');
  expect(ui.files()).toEqual([]);
  resume();
  await vi.waitUntil(() => isClosed, { interval: 5 });
});
