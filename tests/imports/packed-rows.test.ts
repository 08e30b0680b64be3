import { expect, test } from 'vitest';
import { KeyIndex } from '../../src/service/imports/key-index.ts';
import { PackedRows } from '../../src/service/imports/packed-rows.ts';

test('packed rows come back as they were put in, by place and by key', () => {
  const headers = new Map(['key', 'a', 'b'].map((name) => [name, name]));
  const rows = new PackedRows({ headers, source: { keyColumn: 'key' } });
  const values = [
    { key: '007', a: '見本 "\n', b: null },
    { key: '8', b: false },
    { key: '007', a: 'é'.repeat(400_000), b: 12 },
    { key: null, a: ['a list'], b: 0.1 },
    { a: '' },
    ...Array.from({ length: 40 }, (_, index) => ({ key: `k${index}`, a: '果'.repeat(30_000 + index) })),
  ];
  for (const [index, each] of values.entries()) rows.add(index + 2, each, []);
  expect(rows.all().map((row) => row.values)).toStrictEqual(values);
  expect([...rows.keys()].slice(0, 3)).toEqual(['007', '8', 'k0']);
  const numbersOf = (key) => rows.get(key).map(({ number }) => number);
  expect(['007', '7', undefined].map(numbersOf)).toEqual([[2, 4], [], [5, 6]]);
});

test('the index of keys agrees with a Map, also on keys that share a hash', () => {
  // The first two have the same FNV-1a hash.
  const keys = [
    'costarring',
    'liquid',
    ...Array.from({ length: 5000 }, (_, row) => `Ł${(row * row) % 3001}`),
    'liquid',
  ];
  const [index, expected] = [new KeyIndex(), new Map()];
  for (const [row, key] of keys.entries()) {
    index.add(key);
    expected.set(key, [...(expected.get(key) ?? []), row]);
  }
  expect([...index.keys()].map((key) => [key, index.rowsOf(key)])).toEqual([...expected]);
  expect(index.rowsOf('other')).toEqual([]);
});
