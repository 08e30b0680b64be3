import { expect, test } from 'vitest';
import { openCompanyCli } from '../support/cli.ts';
import { alter, anOrder, openCompany, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

const amounts = ({ materials }) => materials.map(({ quantityNeeded }) => quantityNeeded);
const pouches = { country: 'IT', crop: 'APPLE', volume: 1000, formulation: 'POUCHES', rate: 'HIGH' };
const chilean = { country: 'CL', actimist: { binsSizes: [{ numberBinsRoom: 1000 }] } };

onBothDatabases((dialect) => {
  test('a new workspace calculates every product for apples and pears, and marks each result', async () => {
    const { api } = await openCompany({ dialect, empty: true });
    for (const crop of ['APPLE', 'PEAR']) {
      const binsSizes = [{ numberBinsRoom: 900, dpaVariety: `Sample ${crop}` }];
      const inputs = [
        ...['POUCHES', 'PROTABS_YELLOW', 'PROTABS_PINK'].map((formulation) => ({ ...pouches, formulation })),
        { ...pouches, type: 'FRESHSTART', formulation: 'SMARTTABS', rate: null },
        { ...pouches, type: 'SMARTFRESH_SELF_APPLICATION' },
        chilean,
        { country: 'US', actimist: { binsSizes } },
        { country: 'JP', actimist: { binsSizes } },
        { country: 'BR', ecoFog: { type: 'PYR', binsSizes: [{ numberBinsRoom: 900, averageBushelWeight: 400 }] } },
        { country: 'FR', xedathaneRate: 0.05, xedathaneEstimatedTons: 100 },
        { country: 'IT', type: 'HARVISTA', materials: [{ material: 'Sample Harvista pail', quantity: 1.5 }] },
      ];
      for (const input of inputs)
        expect((await api.doses.calculate({ ...input, crop })).basis).toMatch(/^(sample|assumed)$/);
    }
  });

  test('a confirmed or replaced value changes the next calculation, and its history says by whom', async () => {
    const { api, as } = await openCompany({ dialect });
    const key = 'actimist.clAr.ACTIMIST';
    const product = async () => (await api.doses.calculate(chilean)).steps.at(1);
    expect(await product()).toMatchObject({ value: 5, basis: 'assumed' });

    await as('csr').assumptions.confirm({ key: 'actimist.clAr' });
    expect(await product()).toMatchObject({ value: 5, basis: 'sample' });
    await as('csr').assumptions.replace({ key, value: '0,0042', version: 1 });
    expect(await api.assumptions.confirm({ key })).toMatchObject({ value: 0.0042, version: 2 });
    expect(await product()).toMatchObject({ value: 4.2, basis: 'catalogue' });
    expect((await refusal(api.assumptions.replace({ key, value: 1, version: 1 }))).code).toBe('conflict');
    await api.assumptions.withdraw({ key });
    expect(await product()).toMatchObject({ value: 5, basis: 'sample' });

    expect(await api.assumptions.history({ key })).toMatchObject([
      { user: 'csr@example.com', action: 'replace', changes: [{ from: 0.005, to: 0.0042 }, { to: 'catalogue' }] },
      { user: 'admin@example.com', action: 'withdraw' },
    ]);
    expect(await api.assumptions.history({ key: 'actimist.clAr' })).toHaveLength(1);
  });
});

test('only admins vouch for a value, and only for a sound one', async () => {
  const { api, as } = await openCompany();
  for (const name of ['coordinator', 'planner', 'technical']) {
    expect((await refusal(as(name).assumptions.confirm({ key: 'dpa' }))).code).toBe('forbidden');
  }
  for (const value of [0, -1, 1e9, 'abc', '', '1,500']) {
    expect(await wrongFields(api.assumptions.replace({ key: 'ecoFog.FDL', value }))).toHaveProperty('value');
  }
  expect((await wrongFields(api.assumptions.replace({ key: 'dpa', value: 2 }))).value).toContain('is a formula');
  expect(await refusal(api.assumptions.confirm({ key: 'dpaa' }))).toMatchObject({ code: 'not_found' });
  await as('admin', { dryRun: true }).assumptions.confirm({ key: 'dpa' });
  expect((await as('planner').assumptions.list()).filter(({ basis }) => basis === 'catalogue')).toEqual([]);
});

test("a room within reach gives its volume, unit and capacity; without one, the unit is the country's", async () => {
  const { api, as, database } = await openCompany();
  // 1,250.5 × 0.07 = 87.535 g, in 3 × 25 + 10 + 2 × 1.5.
  expect(amounts(await as('planner').doses.calculate(anOrder))).toEqual([3, 1, 2]);
  expect((await api.doses.calculate({ ...pouches, country: 'US' })).steps[0].value).toBe(28.316846592);
  expect((await api.doses.calculate({ ...pouches, country: 'CA' })).steps[0].value).toBe(70);

  await alter(database, 'rooms', 5, { capacity: 200_000, capacityUnit: 'BINS' });
  const actimist = { type: 'FDL', region: 'WEST', binsSizes: [{ numberBinsRoom: 100 }] };
  const american = { shipTo: '300101', room: 'Room 12', actimist };
  // 0.75 × 2,000 × 0.002763 = 4.1445.
  expect(amounts(await api.doses.calculate(american))).toEqual([4.14, 2, 1]);
  expect(Object.keys(await wrongFields(as('planner').doses.calculate(american)))).toEqual(['shipTo']);
});

test('a wrong enquiry is refused by field', async () => {
  const { api } = await openCompany();
  const wrong = async (input) => Object.keys(await wrongFields(api.doses.calculate(input)));
  for (const volume of [0, -5, 1e12, 'abc', '1,500', '1e3', null])
    expect(await wrong({ ...pouches, volume })).toEqual(['volume']);
  expect(await wrong({ country: 'IT' })).toEqual(['crop', 'volume', 'formulation']);
  expect(await wrong({ ...pouches, country: 'XX', crop: 'PLUM' })).toEqual(['country', 'crop']);
  expect(await wrong({ ...pouches, crop: 'BLUEBERRY' })).toContain('crop');
  expect(await wrong({ ...pouches, room: 'CA 1' })).toEqual(['shipTo']);
  expect(await wrong({ ...anOrder, country: 'US' })).toEqual(['country']);
  expect(await wrong({ ...anOrder, unit: 'FT3' })).toEqual(['unit']);
  expect(await wrong({ country: 'FR', crop: 'CHERRY', xedathaneRate: 1, xedathaneEstimatedTons: 9 })).toEqual(['crop']);
  expect(await wrong({ country: 'IT', type: 'STRELLA' })).toEqual(['type']);
});

test("the spec's query is answered over HTTP", async () => {
  const { url, tokenOf } = await (await openCompany({ empty: true })).serve();
  const headers = { 'x-token-access': await tokenOf('admin') };
  const get = async (query) =>
    (
      await fetch(
        `${url}/v1/planner/materials/recommendedMaterials?${new URLSearchParams({ countryCode: 'FR', cropId: 1, ...query })}`,
        { headers },
      )
    ).json();

  // Rate item 1 is the sample's LOW for pouches: 1,000 × 0.03 = 30 g, in 3 × 10.
  expect(amounts(await get({ volume: '1000,0', formulation: 2, pouchesID: 1, protabsID: 4, region: 1 }))).toEqual([3]);
  expect((await get({ volume: 1000, formulation: 2, pouchesID: 4 })).errors).toMatchObject([{ field: 'pouchesID' }]);

  // (180 + 25% × 120) × 0.06.
  const xedathane = { xedathaneRate: 0.06, xedathaneEstimatedTons: 180, xedathanePercentageToBeUsed: 25 };
  expect(
    amounts(await get({ formulationCode: 6, ...xedathane, xedathaneCapacityNotUsed: true, roomCapacity: 300 })),
  ).toEqual([12.6]);

  // 500 × 400 kg × 50 mL ÷ 1,000 kg.
  const line = {
    id: 7,
    averageBushelWeight: 400,
    averageBushelWeightLabel: 'Wood',
    numberBinsRoom: 500,
    avalibleCrops: [],
    dpaVariety: null,
  };
  const ecoFog = (each) =>
    get({ formulation: 7, ecoFogType: 'DPA', ecoFogRate: 'HIGH', binsSizes: JSON.stringify([each]) });
  expect(amounts(await ecoFog(line))).toEqual([10]);
  expect((await ecoFog({ ...line, numberBinsRoom: -1 })).errors).toEqual([
    { field: 'binsSizes.0.numberBinsRoom', message: 'is negative' },
  ]);

  // 1,800 × 0.002763.
  const west = { countryCode: 'US', region: 'WEST', actimistMaterialType: 'FDL', roomCapacity: 2000 };
  const record = { ...line, numberBinsRoom: 1800, materialType: null, rate: null };
  expect(amounts(await get({ ...west, binsSizes: JSON.stringify([record]) }))).toEqual([4.97, 2, 1]);
});

test('materials calculate explains each step, and always says what is a sample', async () => {
  const { planner } = await openCompanyCli();
  const line = 'materials calculate --country IT --crop apple --volume 1250,5 --formulation pouches --rate high';
  const plain = await planner(`${line} --quiet`);
  expect(plain.stdout).toMatch(/3 × +Sample pouch 25 g \[sample\]/);
  expect(plain.stdout).not.toContain('Steps');
  expect(plain.stderr).toContain('rests on sample values');
  expect((await planner(`${line} --explain`)).stdout).toMatch(/1250\.5 m³ × 0\.07 g\/m³ .* = 87\.535 g \[sample\]/);

  // The flag beats the file: 1,250.5 × 0.03.
  const { json } = await planner('materials calculate --file - --rate LOW --json', { stdin: JSON.stringify(anOrder) });
  expect(json.steps[0]).toMatchObject({ label: 'Product needed', value: 37.515, unit: 'g', basis: 'sample' });
  expect(json.materials[0]).toMatchObject({
    materialType: 'POUCH',
    quantityNeeded: 1,
    ceiledQuantity: 1,
    basis: 'sample',
  });
  expect(await planner(`${line} --volume 0`)).toMatchObject({ code: 3, stdout: '' });
  expect((await planner('materials calculate --file -', { stdin: '{"volum": 3}' })).stderr).toContain(
    'Did you mean volume?',
  );
});

test('each mend that an explanation names is a command that works', async () => {
  const { planner } = await openCompanyCli();
  const actimist = { binsSizes: [{ numberBinsRoom: 900, dpaVariety: 'Sample apple' }] };
  const stdin = JSON.stringify({ ...pouches, formulation: 'PROTABS_PINK', isDpaFog: true, actimist });
  const { stdout } = await planner('materials calculate --file - --explain', { stdin });
  for (const [, mend] of stdout.matchAll(/"planner (.*)"/g))
    expect([mend, (await planner(`${mend} --yes`)).code]).toEqual([mend, 0]);
  expect((await planner('materials calculate --file - --json', { stdin })).json).toMatchObject({
    basis: 'catalogue',
    unconfirmed: [],
  });
  expect((await planner('assumptions list')).stdout).toMatch(/^dpa +catalogue/m);
});
