import { readFile, truncate, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PlannerError } from '../../src/domain/errors.ts';
import { rowsXml, workbookParts } from '../support/workbook.ts';
import { cellsOf, newFile, refusalOf, rowsOf, tableRows, xlsxFile, zipFile } from './files.ts';

const container = Buffer.from('d0cf11e0a1b11ae1'.padEnd(2048, '0'), 'hex');
const rows = [
  ['Customer', 'Name'],
  ['100101', 'Obsthof'],
];

async function declaringSize(size) {
  const bytes = await readFile((await xlsxFile(rowsXml(rows))).path);
  bytes.writeUInt32LE(size, bytes.lastIndexOf('xl/worksheets/sheet1.xml') - 22);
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
  ['not well-formed', () => xlsxFile('<row><c>')],
  ['cell A1 is missing', () => xlsxFile('<row><c t="s"><v>3</v></c></row>')],
  ['row 2 that is not closed', () => newFile('a,b\n1,"x\n2,y\n')],
  ['row 2 that is not closed', () => newFile('a,b\n1,"x\n2,"y\n3,z\n')],
  ['200 MB', async () => cutTo(await newFile('a,b'), 200 * 1024 ** 2 + 1)],
  ['2 GB', () => declaringSize(3e9)],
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

test.each([true, false])('a damaged workbook is refused or read unchanged (compressed: %s)', async (compress) => {
  const file = await zipFile(workbookParts([{ name: 'Data', xml: rowsXml(rows) }]), { compress });
  const whole = await readFile(file.path);
  const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (place, byte) => {
    await writeFile(file.path, Buffer.from(whole).fill(byte, place, place + 1));
    const outcome = await cellsOf(file).catch((error) => error);
    if (!(outcome instanceof PlannerError)) expect(outcome).toEqual(rows);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('any jumble of text is read or refused', async () => {
  const file = await newFile();
  const pieces = fc.constantFrom('Customer', 'Name', ',', ';', '\t', '|', '"', '\n', '\r', 'sep=', '\0', 'ÿþ', '---');
  const property = fc.asyncProperty(fc.array(pieces, { maxLength: 40, size: 'max' }), async (jumble) => {
    await writeFile(file.path, jumble.join(''), 'latin1');
    await tableRows(file, { number: { labels: ['Customer'] } }).catch((error) =>
      expect(error).toBeInstanceOf(PlannerError),
    );
  });
  await fc.assert(property, { seed: 2, numRuns: 150 });
});
