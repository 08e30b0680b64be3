import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf, lineInPieces, linesOf } from '../../src/service/backup/lines.ts';
import { holds } from '../support/properties.ts';

const file = fc.uint8Array({ maxLength: 30 }).map((bytes) => Buffer.from(bytes));
const cell = fc.oneof(file, fc.constantFrom(null, 7, '{"base64":"AAAA', '{', 'a\nb'));
const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { maxLength: 3 });
const stored = (each) => (Buffer.isBuffer(each) ? { base64: each.toString('base64') } : each);

test('rows are lines of JSON, and come back whole however their text is cut', () =>
  holds(
    fc.asyncProperty(rows, fc.integer({ min: 1, max: 40 }), async (written, size) => {
      const text = written.flatMap((row) => [...lineInPieces(row)]).join('');
      expect(text).toBe(written.map((row) => `${JSON.stringify(row.map(stored))}\n`).join(''));
      async function* pieces() {
        for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
      }
      const read = [];
      for await (const lines of linesOf(pieces())) read.push(...lines.map(cellsOf));
      expect(read).toEqual(written);
    }),
  ));
