import { expect, test } from 'vitest';
import { rowsXml, workbookParts } from '../support/workbook.ts';
import { cellsOf, rowsOf, xlsxFile, zipFile } from './files.ts';

function styled(...formats) {
  const custom = formats.map((code, index) => `<numFmt numFmtId="${164 + index}" formatCode='${code}'/>`);
  const styles = formats.map((code, index) => `<xf numFmtId="${typeof code === 'number' ? code : 164 + index}"/>`);
  return `<numFmts>${custom.join('')}</numFmts><cellStyleXfs><xf/></cellStyleXfs><cellXfs>${styles.join('')}</cellXfs>`;
}

test.each([
  [0, '0.30000000000000004', '0.3', 'number'],
  [0, '1.5E-7', '0.00000015', 'number'],
  [0, '1E+21', '1000000000000000000000', 'number'],
  [0, '100101.0', '100101', 'number'],
  ['00000', '118', '00118', 'number'],
  ['00000', '1234567', '1234567', 'number'],
  ['00\\-000', '950', '00-950', 'number'],
  ['0.0 "days"', '12.5', '12.5', 'number'],
  ['[Red]0.00', '12.5', '12.5', 'number'],
  ['0.00E+00', '12.5', '12.5', 'number'],
  [14, '46387', '2026-12-31', 'date'],
  [14, '1', '1900-01-01', 'date'],
  [22, '46387.354166666664', '2026-12-31T08:30:00', 'date'],
  [20, '0.5', '12:00:00', 'date'],
  ['[$-407]dd\\.mm\\.yyyy;@', '46387', '2026-12-31', 'date'],
  [14, '20261231', '20261231', 'number'],
])('format %s shows %s as %s', async (format, stored, text, kind) => {
  const file = await xlsxFile(`<row><c s="0"><v>${stored}</v></c></row>`, { styles: styled(format) });
  expect(await rowsOf(file)).toEqual([{ number: 1, cells: [text], kinds: [kind] }]);
});

test('dates may count from 1904', async () => {
  const options = { styles: styled(14), properties: '<workbookPr date1904="1"/>' };
  expect(await cellsOf(await xlsxFile('<row><c><v>44925</v></c></row>', options))).toEqual([['2026-12-31']]);
});

test('rich text is joined, without its phonetic reading', async () => {
  const strings = '<si><r><t>山</t></r>\n<r><t>田_x000D_</t></r><rPh><t>ヤマダ</t></rPh></si>';
  expect(await cellsOf(await xlsxFile('<row><c t="s"><v>0</v></c></row>', { strings }))).toEqual([['山田\r']]);
});

test('formulas give their cached value, and cells keep their place', async () => {
  const file = await xlsxFile(
    '<row r="7"><c r="B7"><f>1+1</f><v>2</v></c><c><f>A1</f><v/></c><c t="e"><v>#N/A</v></c>' +
      '<c t="str"><f>""</f><v></v></c><c r="XFD7" s="0"/></row>',
  );
  expect(await rowsOf(file)).toEqual([
    { number: 7, cells: ['', '2', '', '#N/A'], kinds: [undefined, 'number', 'uncalculated', 'error'] },
  ]);
});

test('prefixed, strict XML is read', async () => {
  const parts = Object.entries(workbookParts([{ name: 'Data', xml: rowsXml([['a', 1]]) }])).map(([name, xml]) => [
    name,
    xml
      .replace(/<(\/?)/g, '<$1x:')
      .replace('xmlns=', 'xmlns:x=')
      .replaceAll('schemas.openxmlformats.org/officeDocument/2006', 'purl.oclc.org/ooxml/officeDocument'),
  ]);
  expect(await cellsOf(await zipFile(Object.fromEntries(parts)))).toEqual([['a', '1']]);
});

test('Japanese survives the ends of chunks and of string pages', async () => {
  const names = Array.from({ length: 3000 }, (_, index) => `${'見本りんご農園🍎'.repeat(20)}${index}`);
  const xml = names.map((_, index) => `<row><c t="s"><v>${index}</v></c></row>`).join('');
  const file = await xlsxFile(xml, { strings: names.map((name) => `<si><t>${name}</t></si>`).join('') });
  expect((await cellsOf(file)).flat()).toEqual(names);
});
