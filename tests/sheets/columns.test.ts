import { expect, test } from 'vitest';
import { DateColumn } from '../../src/sheets/dates.ts';
import { NumberColumn } from '../../src/sheets/numbers.ts';

function converted(column, cells) {
  for (const cell of cells) column.observe(cell);
  return cells.map((cell) => column.convert(cell)).map(({ value, problem }) => problem ?? value);
}
const says = (text) => expect.stringContaining(text);

test.each([
  [['1.234,56', '1,234.56', '1 234,56', "1'234.56"], {}, Array(4).fill('1234.56')],
  [['12,5-', '-0,00', '007', '0,125', ''], {}, ['-12.5', '0', '7', '0.125', null]],
  [['12345678901234567890.10'], {}, ['12345678901234567890.1']],
  [['1,234', '5'], {}, ['"1,234" could be 1.234 or 1234: say which with --decimal comma or --decimal dot', '5']],
  [['1,234', '2,5'], {}, ['1.234', '2.5']],
  [['1,234', '1,000,000'], {}, ['1234', '1000000']],
  [['1,234', '2,5', '2.5'], {}, [says('--decimal'), '2.5', '2.5']],
  [['1,234', '1.234', '2.5'], { decimal: 'comma' }, ['1.234', '1234', says('does not fit --decimal comma')]],
  [['1,2,3', '-', '-1-', '12 kg'], {}, Array(4).fill(says('is not a number'))],
  [['1E+5', '1.23E+05'], {}, Array(2).fill(says('scientific notation'))],
  [['1.2505E+03', '9,40E+02', '2.5e-2', '１２５０．５'], {}, ['1250.5', '940', '0.025', '1250.5']],
])('numbers %j with %j', (cells, options, expected) => {
  expect(converted(new NumberColumn(options), cells)).toEqual(expected);
});

test('a real number cell is never ambiguous, and proves nothing about text', () => {
  const column = new NumberColumn();
  column.observe('2.5', 'number');
  expect(column.convert('1.234', 'number')).toEqual({ value: '1.234' });
  expect(column.convert('1.234').problem).toContain('--decimal');
});

test.each([
  [['31.12.2026', '20261231', '2026-12-31', '2026-12-31T23:30:00-05:00'], {}, Array(4).fill('2026-12-31')],
  [['２０２６／１２／３１'], {}, ['2026-12-31']],
  [['00.00.0000', '00000000', ''], {}, [null, null, null]],
  [['03.04.2026', '04/04/2026'], {}, ['2026-04-03', '2026-04-04']],
  [['03/04/2026', '31.12.2026'], {}, [says('--date-order dmy or --date-order mdy'), '2026-12-31']],
  [['03/04/2026', '12/31/2026'], {}, ['2026-03-04', '2026-12-31']],
  [['03/04/2026', '12/31/2026'], { dateOrder: 'dmy' }, ['2026-04-03', says('does not fit --date-order dmy')]],
  [['29.02.2026', '2026-13-01', '46387', '3/4/26', '12:00:00'], {}, Array(5).fill(says('is not a date'))],
])('dates %j with %j', (cells, options, expected) => {
  expect(converted(new DateColumn(options), cells)).toEqual(expected);
});

test('a time of day is kept on request', () => {
  expect(new DateColumn().convertWithTime('12/31/2026 1:05 PM')).toEqual({ value: '2026-12-31T13:05:00' });
});
