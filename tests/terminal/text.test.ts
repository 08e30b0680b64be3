import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitColumns } from '../../src/terminal/columns.ts';
import { cellWidth, pad, safeJson, safeText, truncate } from '../../src/terminal/text.ts';
import { holds } from '../support/properties.ts';

test('text that could drive a terminal is spelled out, and other text is kept', () => {
  expect(safeText('a\u001b[2J\r\n\tb\u009b\u202e')).toBe('a\\u001b[2J\\r\\n\\tb\\u009b\\u202e');
  expect(safeText('Łąka 山田 👩‍🌾')).toBe('Łąka 山田 👩‍🌾');
});

test('safe JSON holds no control character and reads back the same', () => {
  const controls = fc.string({ unit: fc.constantFrom('\n', '\u001b', '\u007f', '\u009b', '\u202e', '\\', 'a') });
  holds(
    fc.property(controls, (note) => {
      expect(safeJson({ note })).toMatch(/^[ -~]*$/);
      expect(JSON.parse(safeJson({ note }, 2))).toEqual({ note });
    }),
  );
});

test.each([
  ['Müller', 6],
  ['Mu\u0308ller', 6],
  ['第1冷蔵庫', 9],
  ['ﾘﾝｺﾞ', 4],
  ['👩‍🌾', 2],
  ['🇵🇱', 2],
  ['1 × 25 m³ …', 11],
])('%s takes %i cells', (text, width) => {
  expect(cellWidth(text)).toBe(width);
});

test('a cut ends in an ellipsis and splits no character', () => {
  expect([7, 6, 1, 0].map((width) => truncate('Obsthof', width))).toEqual(['Obsthof', 'Obsth…', '…', '']);
  expect([5, 4].map((width) => truncate('山田農園', width))).toEqual(['山田…', '山…']);
  expect(truncate('e\u0301e\u0301e\u0301', 2)).toBe('e\u0301…');
});

test('cut and padded text fills its column exactly', () => {
  const widths = { a: 1, ł: 1, 'e\u0301': 1, 山: 2, '🍎': 2, '…': 1, ' ': 1, '\u00ad': 1 };
  const count = (text) => text.match(/e\u0301|./gu)?.reduce((sum, each) => sum + widths[each], 0) ?? 0;
  holds(
    fc.property(fc.string({ unit: fc.constantFrom(...Object.keys(widths)) }), fc.nat(12), (text, width) => {
      expect(count(pad(truncate(text, width), width))).toBe(width);
    }),
  );
  expect(pad('山', 4, 'right')).toBe('  山');
});

test('a narrow terminal drops optional columns, then shortens text, and never cuts a number', () => {
  const fit = (available) => fitColumns([{}, { shrinks: true }, { optional: true }], [6, 30, 8], available);
  expect([48, 40, 30, 10].map(fit)).toEqual([
    [6, 30, 8],
    [6, 22, 8],
    [6, 22, 0],
    [6, 10, 0],
  ]);
});
