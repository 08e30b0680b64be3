import { expect, test } from 'vitest';
import { areas, bindings } from '../../src/tui/keys.ts';
import { edit, textField, textOf } from '../../src/tui/state/text-field.ts';
import { readKeys } from '../../src/tui/terminal/key-reader.ts';

test('no two areas give a binding the same name', () => {
  expect(areas.flatMap((area) => Object.keys(area))).toEqual(Object.keys(bindings));
});

test.each([
  ['/12\r\n', ['/', '1', '2', 'Enter']],
  ['\x1b[A\x1bOB\x1b[6~', ['↑', '↓', 'PgDn']],
  ['\x1b/山🍎\x12', ['Esc', '/', '山', '🍎', 'Ctrl+R']],
  ['\x1b[24~\x1b[1;5Cj', ['j']],
])('%j is read as %j', (sent, names) => {
  expect(readKeys(sent).keys.map(({ name }) => name)).toEqual(names);
});

test('an escape waits for the rest of its sequence, and a paste for its end', () => {
  expect(readKeys('\x1b[')).toEqual({ keys: [], rest: '\x1b[' });
  expect(readKeys('\x1b', { overdue: true }).keys).toEqual([{ name: 'Esc' }]);
  expect(readKeys('\x1b[200~a\r', { overdue: true })).toEqual({ keys: [], rest: '\x1b[200~a\r' });
});

test.each([
  ['ac\x1b[Db', 'abc'],
  ['a🍎e\u0301\x7f\x7f', 'a'],
  ['one two \x17', 'one '],
  ['xbc\x01\x1b[3~a\x05d', 'abcd'],
  ['abc\x1b[D\x15', 'c'],
])('typing %j leaves %j', (sent, text) => {
  expect(textOf(readKeys(sent).keys.reduce((field, key) => edit(field, key) ?? field, textField()))).toBe(text);
});
