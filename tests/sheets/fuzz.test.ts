import { readFile, writeFile } from 'node:fs/promises';
import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { PlannerError } from '../../src/domain/errors.ts';
import { XmlScanner } from '../../src/sheets/xlsx/xml-scanner.ts';
import { holds } from '../support/properties.ts';
import { rowsXml, workbookParts, writeZip } from '../support/workbook.ts';
import { cellsOf, newFile, tableRows, zipFile } from './files.ts';

const rows = [
  ['Customer', 'Name'],
  ['100101', 'Obsthof'],
];
const jumbleOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }).map((chosen) => chosen.join(''));

async function isReadOrRefused(file) {
  await tableRows(file, { number: { labels: ['Customer'] } }).catch((error) => {
    expect(error).toBeInstanceOf(PlannerError);
    // A slip of ours must not pass for damage to the file.
    expect(error.cause).not.toBeInstanceOf(TypeError);
  });
}

test.each([true, false])('a damaged workbook is refused or read unchanged (compressed: %s)', async (compress) => {
  const file = await zipFile(workbookParts([{ name: 'Data', xml: rowsXml(rows) }]), { compress });
  const whole = await readFile(file.path);
  const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), fc.nat(4), async (place, byte, cut) => {
    const damaged = cut === 4 ? whole.subarray(0, place + 4) : Buffer.from(whole).fill(byte, place, place + 1);
    await writeFile(file.path, damaged);
    const outcome = await cellsOf(file).catch((error) => error);
    if (!(outcome instanceof PlannerError) && place > 3) expect(outcome).toEqual(rows);
  });
  await holds(property, { numRuns: 80 });
});

test('a workbook with any cells, strings and styles is read or refused', async () => {
  const file = await newFile();
  const odd = fc.constantFrom(
    ...'|0|1|-1|0.5|1e308|1e-320|NaN|2958465.9999999|99999999999|A1|ZZZZ9|_xD800_|&#0;'.split('|'),
  );
  const type = fc.constantFrom('s', 'n', 'b', 'd', 'e', 'str', 'inlineStr', '?');
  const inner = fc.constantFrom(
    '<v>$</v>',
    '<f/><v>$</v>',
    '<is><t>$</t></is>',
    '<c><v>$</v></c>',
    '<row r="$"/>',
    '$',
  );
  const cell = fc
    .tuple(odd, type, fc.nat(3), inner, odd)
    .map(([r, t, s, xml, value]) => `<c r="${r}" t="${t}" s="${s}">${xml.replace('$', value)}</c>`);
  const property = fc.asyncProperty(
    fc.array(cell, { maxLength: 4 }),
    odd,
    jumbleOf(...'0dh[]-;\\#'),
    async (cells, r, code) => {
      const xml = `${rowsXml(rows)}<row r="${r}">${cells.join('')}</row>`;
      const styles = `<numFmts><numFmt numFmtId="1" formatCode="${code}"/></numFmts><cellXfs><xf numFmtId="14"/><xf numFmtId="1"/><xf/></cellXfs>`;
      await writeZip(file.path, workbookParts([{ name: 'Data', xml }], { styles, strings: '<si/><si><t>a</t></si>' }), {
        compress: false,
      });
      await isReadOrRefused(file);
    },
  );
  await holds(property, { numRuns: 80 });
});

test.each([
  ['text', jumbleOf('Customer', 'Name', ',', ';', '\t', '|', '"', ' ', '\n', '\r', 'sep=', '\0', 'ÿþ', '---')],
  [
    'JSON',
    jumbleOf('{"Customer":1}', '{"Customer":', ...'{}[],:"\\\n', '1e999', 'null').map((text) => `{"a":1}${text}`),
  ],
  [
    'bytes',
    fc
      .tuple(
        fc.constantFrom('', 'ÿþ', 'þÿ', 'PK\x03\x04', 'PK\x05\x06', 'ÐÏ\x11à¡±\x1Aá'),
        fc.uint8Array({ maxLength: 700, size: 'max' }),
      )
      .map(([start, bytes]) => start + String.fromCharCode(...bytes)),
  ],
])('any %s is read or refused', async (_, contents) => {
  const file = await newFile();
  const property = fc.asyncProperty(contents, async (content) => {
    await writeFile(file.path, content, 'latin1');
    await isReadOrRefused(file);
  });
  await holds(property, { numRuns: 120 });
});

test('the XML scanner sees what a conforming parser sees, wherever its chunks end', () => {
  const content = jumbleOf(
    ...['<c/>', '<x:c r="A1" />', `<c rr="1" r = 'é>"&amp;'\n>山</c >`, '<c><t>a long plain text</t></c>'],
    ...['<!-- <c> -->', '<?pi <c>?>', '<![CDATA[<&]\r\n]]>', '&lt;&#13;&#x1F34E;', '🍎', '\r\n', '\r', ' '],
  );
  const property = fc.property(content, fc.integer({ min: 1, max: 40 }), (inner, chunkLength) => {
    const xml = `\uFEFF<?xml version="1.0"?><root>${inner}</root>`;
    let [expected, seen] = ['', ''];
    const parser = new SaxesParser();
    parser.on('opentag', ({ name, attributes }) => (expected += `(${name.split(':').at(-1)} ${attributes.r}|`));
    parser.on('closetag', () => (expected += ')'));
    for (const event of ['text', 'cdata']) parser.on(event, (text) => (expected += text));
    parser.write(xml).close();

    const scanner = new XmlScanner({
      open: (tag, attributes) => (seen += `(${tag} ${attributes.get('r')}|`),
      close: () => (seen += ')'),
      text: (text) => (seen += text),
    });
    const bytes = Buffer.from(xml);
    for (let start = 0; start < bytes.length; start += chunkLength)
      scanner.write(bytes.subarray(start, start + chunkLength));
    scanner.end();
    expect(seen.replace(/^\uFEFF/, '')).toBe(expected);
  });
  holds(property);
});
