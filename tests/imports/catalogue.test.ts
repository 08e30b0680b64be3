import { expect, test } from 'vitest';
import { anOrder, bytesOf, openCompany, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { countsOf, fileOf, loaderOf, placesOf } from './importing.ts';

const header =
  'Kind,Basis,Material number,Name,Type,Content,Unit,Key,Enabled,Formulation,Country,Crop,Level,Grams per m3,Varieties,ML';
const row = (cells) =>
  header
    .split(',')
    .map((column) => cells[column] ?? '')
    .join();
const material = (number, cells) => row({ Kind: 'material', 'Material number': number, ...cells });
const rate = (Level, dose, cells = {}) =>
  row({ Kind: 'rate', Country: 'IT', Crop: 'apple', Formulation: 'POUCHES', Level, 'Grams per m3': dose, ...cells });
const group = (Name, cells) => row({ Kind: 'variety group', Country: 'IT', Name, ...cells });

const realPouches = [
  header,
  material('0011200001', { Name: 'Pouch 24 g', Type: 'POUCH', Content: 24, Unit: 'g' }),
  ...[1, 2, 3, 4].map((n) => material(`SAMPLE-0${n}`, { Enabled: 'no' })),
  rate('HIGH', 0.06),
  rate('LOW', 0),
];

async function open(dialect = 'sqlite') {
  const company = await openCompany({ dialect });
  const { api, database } = company;
  const count = async (table, column) =>
    (await database.read.selectFrom(table).select('id').where(column, '=', 'catalogue').execute()).length;
  return {
    ...company,
    load: loaderOf(company, 'catalogue'),
    apples: () => api.rates.ofCrop({ crop: 'APPLE', countryCode: 'IT' }),
    confirmed: async () => [
      await count('materials', 'basis'),
      await count('rates', 'basis'),
      await count('varietyGroups', 'mlBasis'),
    ],
  };
}

onBothDatabases((dialect) => {
  test('one file replaces the samples, and is undone until an order uses it', async () => {
    const { api, load, apples, confirmed } = await open(dialect);
    const file = [
      ...realPouches,
      material('500', { Name: 'Block', Type: 'OTHER', Content: 1, Unit: 'units', Key: 'heatingBlock' }),
      material('SAMPLE-18', { Enabled: 'no' }),
      group('Reds', { Crop: 'APPLE', Varieties: 'Gala; Fuji', ML: 40 }),
    ];
    const earlier = await api.orders.create(anOrder);
    const first = await load(file);
    expect(countsOf(first)).toEqual({ created: 3, updated: 6 });
    expect(first.rows.map(({ message }) => message)).toContain(
      'APPLE in IT: POUCHES HIGH from "0.07 g/m³ (sample)" to "0.06 g/m³ (catalogue)"',
    );
    expect(await apples()).toMatchObject({ pouchesLow: null, pouchesMedium: { basis: 'sample' } });
    expect(await api.varietyGroups.find({ reference: 'Reds', countryCode: 'IT' })).toMatchObject({
      varieties: [{ name: 'Fuji' }, { name: 'Gala' }],
      ml: 40,
      basis: 'catalogue',
    });
    expect(countsOf(await load(file))).toEqual({ unchanged: 9 });
    await api.imports.undo({ id: first.id });
    expect([await confirmed(), (await apples()).pouchesLow.gramsPerM3]).toEqual([[0, 0, 0], 0.03]);

    const { id } = await load(file);
    // 1250.5 m³ × 0.06 = 75.03 g, which takes four pouches of 24 g.
    expect(await api.orders.create(anOrder)).toMatchObject({
      doseBasis: 'catalogue',
      materialOrdersPlanned: [{ number: '11200001', ceiledQuantity: 4 }],
    });
    expect(Object.keys(await wrongFields(api.imports.undo({ id })))).toEqual([
      'Material 11200001 "Pouch 24 g"',
      'Crop "APPLE" in IT',
    ]);
    expect(earlier.doseBasis).toBe('sample');
  });

  test('an order from before the import stops its undo once it is given an imported material', async () => {
    const { api, load } = await open(dialect);
    const order = await api.orders.create(anOrder);
    const { id } = await load(realPouches.slice(0, 2));
    await api.orders.update({ id: order.id, materials: [{ material: '11200001', quantity: 4 }] });
    expect(await wrongFields(api.imports.undo({ id }))).toEqual({
      'Material 11200001 "Pouch 24 g"': 'An order that was saved since uses it.',
    });
  });

  test('an unchanged template confirms no sample, and brings none back as a real dose', async () => {
    const { api, load, confirmed } = await open(dialect);
    const files = [];
    for (const format of ['xlsx', 'csv']) {
      files.push(fileOf(`t.${format}`, await bytesOf(await api.imports.template({ kind: 'catalogue', format }))));
      // 34 materials, and in each of the four providers' countries two crops and two groups.
      expect(countsOf(await api.imports.catalogue({}, { files: files.slice(-1) }))).toEqual({ unchanged: 50 });
    }
    expect(await confirmed()).toEqual([0, 0, 0]);

    await load([
      header,
      rate('HIGH', 0.06),
      material('SAMPLE-01', { Content: 24 }),
      group('Sample apples', { ML: 40 }),
    ]);
    const { report } = await refusal(api.imports.catalogue({}, { files: [files[0]] }));
    expect(placesOf(report, 'rejected').map(([, column]) => column)).toEqual(['Content', 'Grams per m3', 'ML']);
  });
});

test("a sample's own number is confirmed only where Basis says catalogue", async () => {
  const { api, load, apples, confirmed } = await open();
  const same = (Basis) => [
    header,
    material('SAMPLE-01', { Content: '25.0', Basis }),
    rate('HIGH', '0.070', { Basis }),
    group('Sample apples', { ML: 45, Basis }),
  ];
  expect(placesOf(await load(same('')), 'warning')).toEqual([
    [2, 'Content'],
    [3, 'Grams per m3'],
    [4, 'ML'],
  ]);
  await load([header, material('SAMPLE-02', { Basis: 'catalogue', Name: 'No content, so nothing is vouched for' })]);
  expect(await confirmed()).toEqual([0, 0, 0]);

  expect(countsOf(await load(same('catalogue')))).toEqual({ updated: 3 });
  expect(await confirmed()).toEqual([1, 1, 1]);
  expect((await apples()).pouchesHigh).toMatchObject({ gramsPerM3: 0.07, basis: 'catalogue' });
  expect((await api.rates.ofCrop({ crop: 'APPLE', countryCode: 'FR' })).pouchesHigh.basis).toBe('sample');
  expect((await api.varietyGroups.find({ reference: 'Sample apples', countryCode: 'IT' })).ozBasis).toBe('sample');
});

test('a doubtful row is rejected at its cell', async () => {
  const { load, apples } = await open();
  await load([header, rate('MEDIUM', 0.045), rate('HIGH', 0.06)]);
  const report = await load([
    header,
    rate('HIGH', 600, { Country: 'FR' }),
    rate('HIGH', 1, { Country: 'DE', Unit: 'ppm' }),
    rate('', 0.05, { Country: 'ES' }),
    rate('HIGH', '', { Country: 'PL' }),
    rate('HIGH', 0.05, { Crop: 'KIWI' }),
    rate('LOW', 0.045),
    rate('LOW', 0.01, { Country: 'AT' }),
    rate('LOW', 0.02, { Country: 'AT' }),
    material('1', { Name: 'In ounces', Type: 'POUCH', Content: 1, Unit: 'oz' }),
    group('Reds', { Varieties: 'Gala', ML: 40 }),
  ]);
  const dose = 'Grams per m3';
  expect(placesOf(report, 'rejected').map(([, column]) => column)).toEqual([
    dose,
    'Unit',
    'Level',
    dose,
    'Crop',
    dose,
    dose,
    dose,
    'Unit',
    'Varieties',
  ]);

  const traded = await load([header, rate('MEDIUM', 0.06), rate('HIGH', 0.045)]);
  expect(traded.rows[0].message).toContain('do not rise with the level');
  expect(await apples()).toMatchObject({ pouchesMedium: { gramsPerM3: 0.06 }, pouchesHigh: { gramsPerM3: 0.045 } });
});

test('a material number that a spreadsheet took for a quantity makes no second material', async () => {
  const { load } = await open();
  await load(realPouches.slice(0, 2));
  const pouch = (number) => material(number, { Name: 'Pouch 24 g', Type: 'POUCH', Content: 24, Unit: 'g' });
  const report = await load([header, ...['11200001.0', '11200001.00', '11 200 001', '1.12E+07'].map(pouch)]);
  expect(countsOf(report)).toEqual({ unchanged: 1, rejected: 2 });
});

test('an undo does not give two enabled materials one key', async () => {
  const { api, load } = await open();
  const { id } = await load([header, material('SAMPLE-18', { Enabled: 'no' })]);
  await api.materials.create({
    number: '5',
    name: 'B',
    materialType: 'OTHER',
    contentSize: 1,
    unit: 'u',
    key: 'heatingBlock',
  });
  expect((await refusal(api.imports.undo({ id }))).message).toContain('would have the key heatingBlock');
});
