import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wrap } from '../../src/pdf/wrap.ts';
import { writePdf } from '../../src/pdf/write.ts';
import { noPoppler, pagesOf, pdfText, wordsIn } from '../support/pdf.ts';
import { holds } from '../support/properties.ts';

const about = { title: 'Test', date: new Date(0) };
const rowOf = (...texts) => ({ cells: texts.map((text) => ({ texts: [{ text }] })) });
const sheetOf = (section, more = {}) => ({ size: [400, 300], margin: 30, head: [], sections: [section], ...more });
const pdfOf = (section, more?) => buffer(writePdf([sheetOf(section, more)], about));

test('wrapping loses no character, and no line is too wide', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '-', '\n', '冷', '。', '𠮷'), maxLength: 80 });
  holds(
    fc.property(text, fc.integer({ min: 1, max: 20 }), (typed, width) => {
      const lines = wrap(typed, width, (line) => [...line].length);
      expect(lines.join('').replace(/\s/g, '')).toBe(typed.replace(/\s/g, ''));
      expect(lines.filter((line) => [...line.trimEnd()].length > width || !line.isWellFormed())).toEqual([]);
    }),
  );
});

test('a long document comes in parts, and other work gets turns while it is drawn', async () => {
  const sheets = Array.from({ length: 10 }, () => sheetOf({ rows: [rowOf('text')] }));
  let [turns, isDone] = [0, false];
  const tick = () => isDone || setImmediate(() => tick(turns++));
  const seen = new Set();
  for await (const _ of writePdf(sheets, about)) {
    if (seen.size === 0) tick();
    seen.add(turns);
  }
  isDone = true;
  expect(seen.size).toBeGreaterThanOrEqual(10);
});

describe.skipIf(noPoppler)('read by poppler', () => {
  test('five scripts print as they were typed, and what the font lacks is marked', async () => {
    const names = ['Zażółć Łąkowy', 'İğde Şağlık', 'Αγρός Ζαγοράς', 'Яблоневый сад', '見本りんご農園', '(a) \\ ) Tj'];
    const typed = [...names, 'Mu\u0308ller\u202e\u001b2', '사과 Farm 🍎'];
    const text = pdfText(await pdfOf({ rows: typed.map((name) => rowOf(name)) }));
    expect(text.trim()).toBe(`${names.join(' ')} Müller 2 □□ Farm □ □ = a character that the font lacks`);
  });

  test('a cell taller than a page flows on under the repeated head, inside the margins', async () => {
    const words = Array.from({ length: 300 }, (_, index) => `w${index}`);
    const section = { title: 'Notes', header: rowOf('Left', 'Right'), rows: [rowOf(words.join(' '), 'W'.repeat(200))] };
    const bytes = await pdfOf(section, { head: [rowOf('Head')], footer: 'Foot' });
    const pages = pagesOf(bytes);
    expect(pages.length).toBeGreaterThan(2);
    expect(pages.join(' ').match(/w\d+/g)).toEqual(words);
    expect(pages.join('').match(/W/g)).toHaveLength(200);
    expect(pages[1]).toMatch(new RegExp(`^Head Notes \\(continued\\) Left Right .* Foot 2 / ${pages.length}`));
    const body = wordsIn(bytes).filter(({ text }) => /^w/i.test(text));
    expect(body.filter(({ text, right, bottom }) => right > (text[0] === 'w' ? 200 : 370) || bottom > 262)).toEqual([]);
  });

  test('a head taller than the page shrinks, and leaves room for the rows', async () => {
    expect(pagesOf(await pdfOf({ rows: [rowOf('Body')] }, { head: [rowOf('h\n'.repeat(100))] }))).toEqual([
      expect.stringContaining('Body'),
    ]);
  });

  test('text shrinks to stay on its own label', async () => {
    const rows = ['long '.repeat(300), 'second', 'third'].map((text) => ({ ...rowOf(text), perPage: 2 }));
    const bytes = await pdfOf({ rows }, { margin: 0 });
    const long = wordsIn(bytes).filter(({ text }) => text === 'long');
    expect([long.length, long.filter(({ bottom }) => bottom > 150)]).toEqual([300, []]);
    expect(pagesOf(bytes).map((page) => page.match(/second|third/g))).toEqual([['second'], ['third']]);
  });
});
