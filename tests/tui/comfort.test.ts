import { expect, test } from 'vitest';
import { bindings } from '../../src/tui/keys.ts';
import { readKeys } from '../../src/tui/terminal/key-reader.ts';
import { keys, openTui } from '../support/tui.tsx';

test('every function key that is bound is read, in the spellings of xterm and of rxvt', () => {
  const read = (sent: string) => readKeys(sent).keys.map(({ name }) => name);
  const names = ['F1', 'F2', 'F3', 'F4', 'F5'];
  expect(read('\x1bOP\x1bOQ\x1bOR\x1bOS\x1b[15~')).toEqual(names);
  expect(read('\x1b[11~\x1b[12~\x1b[13~\x1b[14~\x1b[15~')).toEqual(names);
  const bound = Object.values(bindings).flatMap((binding) => binding.keys.filter((key) => /^F\d/.test(key)));
  expect(names).toEqual(expect.arrayContaining(bound));
});

test('typing moves to a choice, and j still moves down', async () => {
  const ui = await openTui({ orders: [{}] });
  await ui.press('scompleted p');
  expect(ui.cursorRow()).toContain('COMPLETED PAPER');
  await ui.press('drop');
  expect(ui.cursorRow()).toContain('DROP-OFF');
  await ui.press(keys.escape, 'ptoj');
  expect(ui.cursorRow()).toContain('This week');
});

test('the palette leads with what can be done now', async () => {
  const ui = await openTui({ orders: [{}] });
  await ui.press(':');
  expect(ui.screen()).not.toContain('(disabled)');
  await ui.press('reopen');
  expect(ui.cursorRow()).toContain('(disabled)');
});

test('a section of a form comes into view whole when the cursor enters it', async () => {
  const ui = await openTui();
  await ui.press(`nsmartfresh${keys.enter}200101${keys.tab}`, keys.pageDown.repeat(3));
  expect(ui.cursorRow()).toContain('Application date');
  expect(ui.screen()).toContain('Validator');
});
