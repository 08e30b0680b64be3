import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DateColumn } from '../../src/sheets/dates.ts';
import { NumberColumn } from '../../src/sheets/numbers.ts';
import { holds } from '../support/properties.ts';
import { tableRows, writtenFile } from './files.ts';

const written = ['text', 'number', 'date', 'datetime'].map((type) => ({ header: type, type }));
const columns = Object.fromEntries(written.map(({ header }) => [header, { labels: [header], required: true }]));

const text = fc
  .string({ unit: fc.constantFrom(...'=+-@\'",;|\t\n a0é山🍎&<'), minLength: 1 })
  .map((each) => each.trim() || 'Total');
const quantity = fc.integer({ min: -2e6, max: 2e6 }).map((thousandths) => String(thousandths / 1000));
const moment = fc.date({ min: new Date('1950-01-01'), max: new Date('9999-12-31'), noInvalidDate: true });
const row = fc
  .tuple(
    text,
    quantity,
    moment.map((date) => date.toISOString()),
  )
  .map(([name, number, iso]) => [name, number, iso.slice(0, 10), `${iso.slice(0, 17)}01`]);

test.each(['xlsx', 'csv'])('an import reads from %s the values that were written, with no flag', async (format) => {
  const property = fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 30, size: 'max' }), async (rows) => {
    const read = await tableRows(await writtenFile(format, written, rows), columns);
    const typed = read.map(({ values, kinds, problems }) => [
      ...problems,
      values.text,
      new NumberColumn().convert(values.number, kinds.number).value,
      new DateColumn().convert(values.date).value,
      new DateColumn().convertWithTime(values.datetime).value,
    ]);
    expect(typed).toEqual(rows);
  });
  await holds(property, { numRuns: 20 });
});
