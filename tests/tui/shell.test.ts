import { expect, test } from 'vitest';
import { keys, openTui } from '../support/tui.tsx';

test('the header says who works where, with no banner in production', async () => {
  const ui = await openTui({ as: 'csr' });
  expect(ui.lines()[0]).toMatch(/planner +test +csr@example.com · CSR · EMEA/);
  expect(ui.screen()).not.toContain('not production');
});

test('a test environment has a banner', async () => {
  const ui = await openTui({ prepare: ({ api }) => api.settings.set({ key: 'buildEnv', value: 'staging' }) });
  expect(ui.lines()[1]).toContain('STAGING environment: this is not production');
});

test('an applicator and an unknown order are refused at the start', async () => {
  await expect(openTui({ as: 'applicator' })).rejects.toThrow('User role not allowed');
  await expect(openTui({ start: { order: 7 } })).rejects.toThrow('Order 7 was not found.');
});

test('an error stays through other keys, until Esc dismisses it', async () => {
  const ui = await openTui({ orders: [{}, {}] });
  await ui.press(keys.reopen, 'j', keys.enter);
  expect(ui.screen()).toContain("The status of the order can't authorize this action");
  expect(ui.footer()).toContain('Esc dismiss');
  await ui.press(keys.escape);
  expect(ui.screen()).not.toContain("can't authorize");
  expect(ui.screen()).toContain('Order 100001');
});

test('q gives the terminal back', async () => {
  const listeners = process.listenerCount('SIGTERM');
  const ui = await openTui();
  expect(ui.terminal.received).toContain('\x1b[?1049h');
  expect(ui.keyboard.isRaw).toBe(true);
  await ui.press('q');
  await ui.ended;
  expect(ui.terminal.received.endsWith('\x1b[?25h\x1b[?1049l')).toBe(true);
  expect(ui.keyboard.isRaw).toBe(false);
  expect(process.listenerCount('SIGTERM')).toBe(listeners);
});

test('Ctrl+C quits while the service hangs', async () => {
  const ui = await openTui({ orders: [{}] });
  const hung = ui.holdNext('search.find');
  await ui.type('/100001\r');
  await hung.reached;
  await ui.type(keys.ctrlC);
  await ui.ended;
  expect(ui.keyboard.isRaw).toBe(false);
});
