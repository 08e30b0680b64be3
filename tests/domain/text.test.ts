import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as field from '../../src/domain/field-kinds.ts';
import { sapNumber } from '../../src/domain/master-data/customers.ts';
import { counted, fold, nearest } from '../../src/domain/text.ts';
import { holds } from '../support/properties.ts';

test.each([
  ['  Obsthof   MÜLLER ', 'obsthof muller'],
  ['Sad Łąkowy', 'sad lakowy'],
  ['Straße', 'strasse'],
  ['İĞDIR Iğdır', 'igdir igdir'],
  ['Sant’Anna', "sant'anna"],
  ['ΝΆΟΥΣΑΣ', 'ναουσασ'],
  ['ﾘﾝｺﾞ　ＣＡ１', 'リンゴ ca1'],
])('%s is searched as %s', (text, key) => {
  expect(fold(text)).toBe(key);
});

test('folding is stable, gives one line, and ignores how an accent was typed', () => {
  const letters = fc.integer({ min: 9, max: 0x33ff }).map((code) => String.fromCodePoint(code));
  holds(
    fc.property(fc.string({ unit: letters }), (text) => {
      const key = fold(text);
      expect([fold(key), fold(text.normalize('NFD'))]).toEqual([key, key]);
      expect(key).not.toContain('\n');
    }),
    { numRuns: 2000 },
  );
});

test('SAP numbers lose their padding, but only when they are all digits', () => {
  expect(['0000100101', ' 000 ', '00a7'].map(sapNumber)).toEqual(['100101', '0', '00A7']);
});

test('a typo suggests the nearest word, and nonsense none', () => {
  const keys = ['soldTo', 'shipTo', 'customerPO'];
  expect(['soldto', 'custmerPO', 'banana'].map((word) => nearest(word, keys))).toEqual([
    'soldTo',
    'customerPO',
    undefined,
  ]);
});

test('counts are grouped and take their plural', () => {
  expect([1, 0, 1234567].map((count) => counted(count, 'order'))).toEqual(['1 order', '0 orders', '1,234,567 orders']);
});

test('a volume takes a comma or a dot, and "1,500" does not pass for one and a half', () => {
  const { read } = field.decimal({ label: 'Volume', places: 2, max: 1e8 });
  expect(['1250,50', '0100', '0.10', 800].map(read)).toEqual(['1250.5', '100', '0.1', '800']);
  expect(['1,500', '-1', '0,00', '1e3'].map((text) => read(text).message)).toEqual([
    'must have at most 2 decimals',
    'is negative',
    'must be above 0',
    'is not a valid number',
  ]);
});
