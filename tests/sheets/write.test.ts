import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { PassThrough, Writable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import excel from 'exceljs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { csvLine, withoutGuard } from '../../src/sheets/csv-line.ts';
import { writeSheet } from '../../src/sheets/write.ts';
import { deferred } from '../support/deferred.ts';
import { batches, cellsOf, refusalOf, tableRows, writtenFile } from './files.ts';

const columns = [
  { header: 'Room', type: 'text', width: 30 },
  { header: 'Volume', type: 'number' },
  { header: 'Day', type: 'date' },
  { header: 'At', type: 'datetime' },
];
const rows = [
  ['007', 1.125, '2026-12-31', '2026-12-31T08:30:00+09:00'],
  ['=1+1', '-2.5', null, undefined],
];

test('a CSV line quotes, and guards text but not numbers', () => {
  expect(csvLine(['=1+1', "'-a", "'a", -5, 'a,"b"', null, true])).toBe(`'=1+1,''-a,'a,-5,"a,""b""",,true\n`);
  expect(csvLine(['=1+1'], { raw: true })).toBe('=1+1\n');
});

test('a CSV file has a mark, and nothing that reads back ambiguously', async () => {
  const file = await writtenFile('csv', columns, rows);
  expect(await readFile(file.path, 'utf8')).toBe(
    "\uFEFFRoom,Volume,Day,At\n007,1.1250,2026-12-31,2026-12-31 08:30:00\n'=1+1,-2.5,,\n",
  );
  expect((await tableRows(file, { room: { labels: ['Room'] } }))[1].values).toEqual({ room: '=1+1' });
});

test('another reader finds typed cells under a bold, frozen, filterable header', async () => {
  const { path } = await writtenFile('xlsx', columns, rows, 'Rooms: 1/2');
  const [sheet] = (await new excel.Workbook().xlsx.readFile(path)).worksheets;
  expect(sheet.getRow(2).values.slice(1)).toEqual([
    '007',
    1.125,
    new Date('2026-12-31'),
    new Date('2026-12-31T08:30Z'),
  ]);
  expect(sheet.getRow(3).values.slice(1)).toEqual(['=1+1', -2.5]);
  expect(sheet).toMatchObject({ name: 'Rooms  1 2', autoFilter: 'A1:D3', views: [{ state: 'frozen', ySplit: 1 }] });
  expect([sheet.getCell('D1').font.bold, sheet.getColumn(1).width]).toEqual([true, 30]);
});

test('an xlsx beyond the limits is refused by name', async () => {
  expect(await refusalOf(writtenFile('xlsx', columns, Array(1_048_576).fill([])))).toContain('1,048,576 rows');
  expect(await refusalOf(writtenFile('xlsx', columns, [['x'.repeat(32_768)]]))).toContain('32,767 characters');
});

test('a column with more texts than a workbook shares keeps every one', async () => {
  const written = Array.from({ length: 110 }, (_, index) => [`${index}<&`.padEnd(30_000, 'é'), ` ${index % 3}`]);
  const read = await cellsOf(await writtenFile('xlsx', [{ header: 'a' }, { header: 'b' }], written));
  expect(read.slice(1)).toEqual(written);
});

describe.each(['xlsx', 'csv'])('%s', (format) => {
  const write = (out, source) => writeSheet(out, { format, name: 'Data', columns, rows: source });

  test('any text comes back as it was written', async () => {
    const awkward = fc.constantFrom(...'=+-@\'",;|\t\r\n \x01\x7F\uFFFF&<é🍎', '_x0041_', '_x0041', '_', '007');
    const unit = fc.oneof({ arbitrary: awkward, weight: 9 }, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
    const text = fc.string({ unit, minLength: 1 });
    const property = fc.asyncProperty(
      fc.array(fc.tuple(text, text), { maxLength: 30, size: 'max' }),
      async (written) => {
        const read = await cellsOf(await writtenFile(format, [{ header: 'a' }, { header: 'b' }], written));
        expect(read.slice(1).map((row) => (format === 'csv' ? row.map(withoutGuard) : row))).toEqual(written);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 20 });
  });

  test('a stalled output stops the reading of rows, and its loss ends the work', async () => {
    let taken = 0;
    const released = deferred();
    async function* source() {
      try {
        for (; taken < 1000; taken++) yield [[randomBytes(24_000).toString('base64')]];
      } finally {
        released.resolve();
      }
    }
    const stalled = deferred();
    const out = new Writable({ write: () => stalled.resolve() });
    const writing = write(out, source());
    await stalled.promise;
    await setTimeout(300);
    out.destroy();
    await expect(writing).rejects.toThrow();
    await released.promise;
    // The streams' buffers hold some rows, and more from Node 22 on.
    expect(taken).toBeLessThan(250);
  });

  test('a failure on either side rejects', async () => {
    async function* failing() {
      yield rows;
      throw new Error('query failed');
    }
    const out = new PassThrough().resume();
    await expect(write(out, failing())).rejects.toThrow('query failed');
    expect(out.writableEnded).toBe(false);
    const full = new Writable({ write: (_chunk, _encoding, done) => done(new Error('disk full')) });
    await expect(write(full, batches(rows))).rejects.toThrow('disk full');
    await expect(write(new PassThrough().destroy(), batches(rows))).rejects.toThrow();
  });
});
