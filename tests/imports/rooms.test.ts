import { expect, test } from 'vitest';
import { onBothDatabases } from '../support/databases.ts';
import { countsOf, openWorkspace, placesOf } from './importing.ts';

const header = 'Ship to;Room name;Volume';

onBothDatabases((dialect) => {
  test('a room is keyed by its number if it has one, else by ship-to and name', async () => {
    const { load, roomsOf } = await openWorkspace({ dialect });
    const numbered = (...rows) => load({ rooms: [`${header};Room number`, ...rows] });
    const [{ id }] = await roomsOf('100101');
    expect(countsOf(await numbered('100101;ca 1;10;7', '100101;CA 2;940;'))).toEqual({ updated: 1, unchanged: 1 });
    expect(countsOf(await numbered('100101;Cell A;10;7'))).toEqual({ updated: 1 });
    expect(countsOf(await numbered('100101;Cell A;10;'))).toEqual({ unchanged: 1 });
    expect(await roomsOf('100101')).toMatchObject([
      { name: 'CA 2' },
      { id, number: 7, name: 'Cell A', version: 3, capacity: 310 },
    ]);

    expect(placesOf(await numbered('100102;Stolen;10;7'), 'rejected')).toEqual([[2, 'Room number']]);
    expect(placesOf(await numbered('100101;Cell A;10;7', '100101;Cell A;11;'), 'rejected')).toEqual(
      [2, 3].map((row) => [row, 'Volume']),
    );
    expect(await numbered('100101;Cell A;20;8')).toMatchObject({ created: 1, rows: [{ status: 'warning' }] });
    expect(placesOf(await numbered('100101;Cell A;30;'), 'rejected')).toEqual([[2, 'Room name']]);
  });
});

test("a room follows the domain's rules", async () => {
  const { load, roomsOf, editCustomer } = await openWorkspace();
  await editCustomer('100105', { type: 1 });
  const rooms = [
    `${header};Unit;Capacity;Capacity unit;Enabled`,
    '300102;A;5;;0;BINS;no',
    '100102;A;5;;;;',
    '999;B;5;;;;',
    '100105;B;5;;;;',
    '100101;B;0;;;;',
    '100101;C;5;litres;;;',
    '100101;D;5;;40;;',
    '100101;;5;;;;',
  ];
  const report = await load({ rooms }, { skipInvalid: true });
  expect(placesOf(report, 'rejected')).toEqual([
    [4, 'Ship to'],
    [5, 'Ship to'],
    [6, 'Volume'],
    [7, 'Unit'],
    [8, 'Capacity unit'],
    [9, 'Room name'],
  ]);
  expect(report.rows[4].message).toBe('If capacity is set, capacity unit is required');
  expect((await roomsOf('300102'))[0]).toMatchObject({
    unit: 'FT3',
    capacity: null,
    capacityUnit: null,
    enabled: false,
  });
  expect(await roomsOf('100102')).toMatchObject([{ name: '012' }, { name: 'A', unit: 'M3', enabled: true }]);
});

test('a volume is read as its whole column writes numbers, and refused when that stays open', async () => {
  const { load, roomsOf } = await openWorkspace();
  expect((await load({ rooms: [header, '100101;CA 1;1.25E+03'] })).rows[0].message).toContain('scientific notation');
  const open = [header, '100101;CA 1;1.200'];
  expect((await load({ rooms: open })).rows[0].message).toMatch(/C2.*--decimal/);
  await load({ rooms: [...open, '100101;CA 2;1.234,56'] });
  expect((await roomsOf('100101')).map(({ volume }) => volume)).toEqual([1200, 1234.56]);
  await load({ rooms: open }, { decimal: 'dot' });
  expect((await roomsOf('100101'))[0].volume).toBe(1.2);
});
