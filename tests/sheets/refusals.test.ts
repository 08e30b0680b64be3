import { readFile, truncate } from 'node:fs/promises';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { rowsXml } from '../support/workbook.ts';
import { cellsOf, newFile, refusalOf, rowsOf, xlsxFile, zipFile } from './files.ts';

const container = Buffer.from('d0cf11e0a1b11ae1'.padEnd(2048, '0'), 'hex');
const rows = [
  ['Customer', 'Name'],
  ['100101', 'Obsthof'],
];

async function declaringSize(size, part = 'xl/worksheets/sheet1.xml') {
  const bytes = await readFile((await xlsxFile(rowsXml(rows))).path);
  bytes.writeUInt32LE(size, bytes.lastIndexOf(part) - 22);
  return newFile(bytes);
}

async function cutTo(file, size) {
  await truncate(file.path, size);
  return file;
}

test.each([
  ['does not exist', () => newFile()],
  ['is a folder', async () => ({ name: 'data.xlsx', path: dirname((await newFile()).path) })],
  ['is empty', () => newFile('')],
  ['(.xls)', () => newFile(container)],
  ['password', () => newFile(Buffer.concat([container, Buffer.from('EncryptedPackage', 'utf16le')]))],
  ['MHTML', () => newFile('MIME-Version: 1.0\r\nContent-Type: multipart/related')],
  ['HTML page', () => newFile(Buffer.from('\uFEFF<html><table>', 'utf16le'))],
  ['2003', () => newFile('<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">')],
  ['PDF', () => newFile('%PDF-1.7')],
  ['binary file', () => newFile(Buffer.alloc(500))],
  ['(.ods)', () => zipFile({ 'content.xml': '<a/>' })],
  ['(.xlsb)', () => zipFile({ 'xl/workbook.bin': 'x' })],
  ['not a workbook', () => zipFile({ 'rooms.csv': 'a,b' })],
  ['cut short', async () => cutTo(await xlsxFile(rowsXml(rows)), 700)],
  ['not of the size that it declares', () => declaringSize(20)],
  ['not of the size that it declares', () => declaringSize(1e9)],
  ['not well-formed', () => xlsxFile('<!DOCTYPE a [<!ENTITY b "c">]>')],
  ['Shift JIS', () => newFile(Buffer.from('312c89cb8bf389ca8ef78980', 'hex'))],
  ['Windows-1250', () => newFile(Buffer.from('1,Wroc\xb3aw', 'latin1'))],
  ['UTF-8 in part', () => newFile(Buffer.from('1,Müller\n2,Curicó').subarray(0, -1))],
  ['not well-formed', () => xlsxFile('<row><c>')],
  ['cell A1 is missing', () => xlsxFile('<row><c t="s"><v>3</v></c></row>')],
  ['row 2 that is not closed', () => newFile('a,b\n1,"x\n2,y\n')],
  ['row 2 that is not closed', () => newFile('a,b\n1,"x\n2,"y\n3,z\n')],
  ['200 MB', async () => cutTo(await newFile('a,b'), 200 * 1024 ** 2 + 1)],
  ['2 GB', () => declaringSize(3e9)],
  ['512 MB of shared strings', () => declaringSize(6e8, 'xl/sharedStrings.xml')],
  ['64 MB of styles', () => declaringSize(7e7, 'xl/styles.xml')],
  ['1,000,000 characters', () => newFile(Array(40).fill('x'.repeat(30_000)).join(','))],
  [
    '1,000,000 characters',
    () =>
      xlsxFile(`<row>${'<c t="s"><v>0</v></c>'.repeat(40)}</row>`, {
        strings: `<si><t>${'x'.repeat(30_000)}</t></si>`,
      }),
  ],
  ['1,000,000 characters', () => newFile(`[{"a":"${'x'.repeat(1_000_000)}`)],
  ['1,048,576 rows', () => newFile(`{"a":1}${'\n'.repeat(1_048_576)}{"a":2}`)],
  ['1,000 columns', () => newFile(Array.from({ length: 1001 }, (_, key) => `{"${key}":1}`).join('\n'))],
  ['1,000 columns', () => newFile(`a${','.repeat(4_200_000)}`)],
  ['32,767 characters', () => newFile(`[{"a":"${'x'.repeat(32_768)}"}]`)],
  ['1,048,576 rows', () => xlsxFile('<row r="1048577"><c><v>1</v></c></row>')],
  ['1,048,576 rows', () => newFile(`a${'\n'.repeat(1_048_576)}b`)],
  ['1,000 columns', () => xlsxFile('<row><c r="ALM1"><v>1</v></c></row>')],
  ['1,000 columns', () => newFile(`${'a,'.repeat(1000)}a`)],
  ['32,767 characters', () => xlsxFile(rowsXml([['x'.repeat(32_768)]]))],
  ['32,767 characters', () => xlsxFile(rowsXml([['x'.repeat(5_000_000)]]))],
  ['32,767 characters', () => newFile(`a,${'x'.repeat(32_768)}`)],
])('a refusal names the file and says: %s', async (cause, make) => {
  const message = await refusalOf(rowsOf(await make()));
  expect(message).toContain('data.xlsx');
  expect(message).toContain(cause);
});

test('a file exactly at the limits is read', async () => {
  const cells = [...Array(999).fill('a'), 'x'.repeat(32_767)];
  expect(await cellsOf(await newFile(cells.join(',')))).toEqual([cells]);
  expect(await cellsOf(await xlsxFile(rowsXml([cells])))).toEqual([cells]);
});
