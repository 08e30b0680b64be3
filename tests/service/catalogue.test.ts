import { expect, test } from 'vitest';
import { candidates } from '../../src/resources/pickers.ts';
import { openCompany, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

const names = (list) => (list.content ?? list).map(({ name }) => name);
const codeOf = async (call) => (await refusal(call)).code;
const italianApples = { reference: 'APPLE', countryCode: 'IT' };

onBothDatabases((dialect) => {
  test('countries have a region, zones, three languages and the switches that their region allows', async () => {
    const { api, as } = await openCompany({ dialect });
    const all = await as('planner').countries.all();
    expect(all).toHaveLength(249);
    expect(all.filter(({ timezones }) => timezones.length === 0)).toEqual([]);
    const regions = Object.fromEntries(all.map(({ code, region }) => [code, region]));
    expect(regions).toMatchObject({ IT: 1, TR: 1, ZA: 1, CL: 2, US: 3, CA: 3, JP: 4 });
    expect(await codeOf(as('planner').countries.page())).toBe('forbidden');
    expect(await codeOf(as('coordinator').countries.update({ id: 'IT', dpa: false }))).toBe('forbidden');

    expect(
      await wrongFields(api.countries.update({ id: 'US', language2: 'en', language3: 'xx', xedathane: true })),
    ).toEqual({
      language2: 'Is already selected',
      language3: expect.stringContaining('"xx" is not one of'),
      xedathane: 'The region NAR does not offer Xedathane orders.',
    });
    const italy = await api.countries.update({ id: 'IT', language3: 'German', salesOrg: 'IT01', xedathane: false });
    expect(italy).toMatchObject({ version: 2, language1: 'it', language2: 'de', language3: null, xedathane: false });
    expect(italy.orderTypes).not.toContain('XEDATHANE');
    expect(await api.countries.update(italy)).toEqual(italy);
    expect(await codeOf(api.countries.update({ id: 'IT', version: 1, dpa: false }))).toBe('conflict');
    expect(await api.countries.history({ id: 'IT' })).toMatchObject([{ user: 'admin@example.com', action: 'edit' }]);

    expect(names(await api.countries.page({ language: 'de' }))).toEqual(['Austria', 'Germany', 'Italy', 'Switzerland']);
    expect(names(await api.countries.page({ language: 'it', orderType: 'XEDATHANE' }))).toEqual([]);
    expect(names(await api.countries.page({ salesOrg: 'IT01' }))).toEqual(['Italy']);
    expect(names(await api.countries.page({ name: 'aland', pageSize: 1 }))).toEqual(['Åland Islands']);
    expect(names(await api.countries.ofProvider({ id: 2 }))).toEqual(['Poland']);
    expect(await codeOf(as('planner').countries.ofProvider({ id: 2 }))).toBe('not_found');
  });

  test('a crop joins a country once, and leaves it before it can be deleted', async () => {
    const { api } = await openCompany({ dialect, empty: true });
    const kiwi = await api.crops.create({ name: '100% Kiwi' });
    expect(await wrongFields(api.crops.create({ name: '100% KIWI' }))).toEqual({ name: 'Crop already created' });
    expect(names(await api.crops.page({ name: '%' }))).toEqual(['100% Kiwi']);

    const place = { crop: { id: kiwi.id }, countryCode: 'NZ' };
    expect(await api.rates.create(place)).toMatchObject({ basis: null, pouches: false, region: 4 });
    expect(await wrongFields(api.rates.create(place))).toEqual({ crop: 'Crop already created' });
    expect(names(await api.crops.ofCountry({ code: 'nz' }))).toEqual(['100% Kiwi', 'APPLE', 'PEAR']);
    expect(names(await api.crops.ofRegion({ region: 4 }))).toContain('100% Kiwi');
    expect(names(await api.crops.ofRegion({ region: 1 }))).toEqual(['APPLE', 'PEAR']);

    expect((await refusal(api.crops.remove({ id: kiwi.id }))).message).toBe('Failed to Delete');
    await api.rates.remove(place);
    await api.crops.remove({ id: kiwi.id });
    const cherry = await api.crops.find({ reference: 'cherry' });
    expect(await codeOf(api.crops.remove({ id: cherry.id }))).toBe('invalid');
    expect(await wrongFields(api.crops.update({ id: cherry.id, name: 'Cherries' }))).toHaveProperty('name');
  });

  test('a material stays a sample until its content is entered or confirmed', async () => {
    const { api, as } = await openCompany({ dialect });
    const pouch = await api.materials.find({ reference: 'sample-01' });
    expect(await api.materials.update({ ...pouch, name: 'Large pouch' })).toMatchObject({
      basis: 'sample',
      version: 2,
    });
    expect(await codeOf(api.materials.confirm({ id: pouch.id, version: 1 }))).toBe('conflict');
    expect(await codeOf(as('technical').materials.confirm({ id: pouch.id }))).toBe('forbidden');
    expect(await api.materials.confirm({ id: pouch.id })).toMatchObject({ basis: 'catalogue', contentSize: 25 });
    expect((await api.materials.history({ id: pouch.id })).at(-1)).toMatchObject({
      action: 'confirm',
      changes: [{ field: 'basis', from: 'sample', to: 'catalogue' }],
    });
    expect(await api.materials.update({ id: 2, contentSize: '12,5' })).toMatchObject({
      basis: 'catalogue',
      contentSize: 12.5,
    });
    expect((await api.materials.page({ basis: 'catalogue' })).totalElements).toBe(2);

    const block = {
      number: '000678',
      name: 'Block',
      materialType: 'OTHER',
      contentSize: 1,
      unit: 'units',
      key: 'heatingBlock',
    };
    const wrong = { ...block, number: 'SAMPLE-01', materialType: 'PROTABS', contentSize: 0, unit: 'kg' };
    expect(Object.keys(await wrongFields(api.materials.create(wrong))).sort()).toEqual([
      'contentSize',
      'formulation',
      'key',
      'number',
      'unit',
    ]);
    const { id } = await api.materials.find({ reference: 'Sample heating block' });
    await api.materials.disable({ id });
    expect(await api.materials.create(block)).toMatchObject({ number: '678', basis: 'catalogue' });
    expect(await wrongFields(api.materials.enable({ id }))).toEqual({ key: expect.stringContaining('678') });

    await api.materials.disable({ id: 2 });
    const pouches = await as('planner').materials.byFormulation({ countryCode: 'IT', formulationCode: 2 });
    expect(pouches.map(({ contentSize }) => contentSize)).toEqual([25, 1.5, 4]);
  });

  test('levels hold different items, and a dose is never guessed', async () => {
    const { api } = await openCompany({ dialect, empty: true });
    const { id, pouchesLow: low, pouchesHigh: high, pinkProTabsLow: pink } = await api.rates.find(italianApples);
    const edit = (change) => api.rates.update({ id, region: 1, ...change });

    expect(Object.keys(await wrongFields(edit({ pouchesLow: high.id, pouchesHigh: high.id })))).toEqual([
      'pouchesLow',
      'pouchesHigh',
    ]);
    expect(
      await wrongFields(
        edit({
          pouchesLow: '1',
          pouchesMedium: pink.id,
          pouchesHigh: { ...high, gramsPerM3: 0.09 },
          pinkProTabsLow: '0.025',
          protabsPink: false,
        }),
      ),
    ).toEqual({
      pouchesLow: expect.stringContaining('1g/m3'),
      pouchesMedium: expect.stringContaining('There is no POUCHES rate item'),
      pouchesHigh: expect.stringContaining('has 0.07 g/m³, not 0.09'),
      protabsPink: expect.stringContaining('cannot be false'),
    });
    expect((await api.rateItems.page({ basis: 'catalogue' })).content).toEqual([]);

    expect(await edit({ pouchesHigh: low.name })).toMatchObject({ pouchesLow: null, pouchesHigh: low, version: 2 });
    const edited = await edit({ pouchesHigh: '0,06 g/m3', protabsPink: false });
    expect(edited).toMatchObject({
      pouchesHigh: { gramsPerM3: 0.06, basis: 'catalogue' },
      pinkProTabsHigh: null,
      basis: 'sample',
    });
    expect(await api.rates.update(edited)).toEqual(edited);
    expect(await wrongFields(edit({ protabsPink: true }))).toHaveProperty('protabsPink');
    expect(await codeOf(edit({ version: 1, smarttabs: false }))).toBe('conflict');
    expect((await api.rates.page({ countries: 'IT', formulation: 'PROTABS_PINK' })).content).toMatchObject([
      { cropName: 'PEAR' },
    ]);

    const item = await api.rateItems.update({ id: edited.pouchesHigh.id, gramsPerM3: '0.065' });
    expect(item).toMatchObject({ name: '0.065 g/m³', uses: 1 });
    expect(await wrongFields(api.rateItems.update({ id: item.id, name: '0.5 g/m3' }))).toHaveProperty('name');
    expect((await refusal(api.rateItems.remove({ id: item.id }))).message).toBe('Failed to Delete');
  });

  test("confirming one country's rates vouches for no other's", async () => {
    const { api } = await openCompany({ dialect, empty: true });
    const before = await api.rates.find(italianApples);
    expect(await api.rates.confirm({ id: before.id })).toMatchObject({
      basis: 'catalogue',
      pouchesHigh: { gramsPerM3: before.pouchesHigh.gramsPerM3 },
    });
    const confirmed = await api.rates.page({ basis: 'catalogue', region: 'all' });
    expect(confirmed.content).toMatchObject([{ countryCode: 'IT', cropName: 'APPLE' }]);

    await api.rateItems.confirm({ id: before.pouchesHigh.id });
    expect(await api.rates.find({ ...italianApples, countryCode: 'FR' })).toMatchObject({
      basis: 'sample',
      pouchesHigh: { basis: 'catalogue' },
    });
  });

  test('a variety is in one group at most, and each dose of a group has its own basis', async () => {
    const { api, as } = await openCompany({ dialect });
    const add = (name, more) => api.varieties.create({ countryCode: 'US', crop: 'APPLE', name, ...more });
    const [gala] = [
      await add('Gala', { code: 'GA' }),
      await add('Fuji'),
      await add('Red Delicious', { harvista: false }),
    ];
    const french = await add('Gala', { countryCode: 'FR' });
    expect(Object.keys(await wrongFields(add('GALA', { code: 'GA' })))).toEqual(['name', 'code']);

    const reds = await api.varietyGroups.create({
      countryCode: 'US',
      name: 'Reds',
      varieties: ['GA', 'fuji'],
      oz: '1,25',
    });
    expect(reds).toMatchObject({
      varieties: [{ name: 'Fuji' }, { name: 'Gala' }],
      oz: 1.25,
      ml: null,
      basis: 'catalogue',
    });
    expect(await api.varietyGroups.update(reds)).toEqual(reds);
    const rival = { countryCode: 'US', name: 'Others', varieties: ['Gala', 'Red Delicious', 'Fuji'] };
    expect(await wrongFields(api.varietyGroups.create(rival))).toEqual({
      varieties: 'There are some varieties in this group that already exists in another one: Gala, Fuji',
    });
    expect(await wrongFields(api.varietyGroups.update({ id: reds.id, varieties: [french] }))).toHaveProperty(
      'varieties',
    );
    expect(await codeOf(as('coordinator').varietyGroups.remove({ id: reds.id }))).toBe('forbidden');
    expect(names(await api.varietyGroups.page({ variety: 'fuj', region: 'all' }))).toEqual(['Reds']);
    expect(names(await api.varieties.page({ countries: 'US', grouped: false }))).toEqual(['Red Delicious']);
    expect(names(await api.varieties.forHarvista({ region: 3, cropId: gala.cropId }))).toSatisfy(
      (found) => found.includes('Gala') && !found.includes('Red Delicious'),
    );

    expect((await refusal(api.varieties.remove({ id: gala.id }))).hint).toContain('Reds');
    await api.varietyGroups.remove({ id: reds.id });
    await api.varietyGroups.create(rival);

    const { id } = await api.varietyGroups.find({ countryCode: 'US', reference: 'Sample apples' });
    expect(await api.varietyGroups.update({ id, oz: 2 })).toMatchObject({
      ozBasis: 'catalogue',
      mlBasis: 'sample',
      basis: 'sample',
    });
    expect(await api.varietyGroups.confirm({ id })).toMatchObject({
      basis: 'catalogue',
      varieties: [{ name: 'Sample apple' }],
    });
    expect(names(await api.varietyGroups.page({ countries: 'US', basis: 'sample' }))).toEqual(['Sample pears']);
  });

  test('the board saves all of its cells or none, and a message can be applied to other providers', async () => {
    const { api, as } = await openCompany({ dialect });
    const { recommendations } = as('technical');
    const cell = (provider, message, more) => ({ provider, crop: 'APPLE', message, ...more });
    const save = (...cells) => recommendations.saveAll({ recommendations: cells });
    const messages = async () =>
      (await recommendations.board({ region: 'all' })).recommendations
        .map(({ providerPlant, message }) => `${providerPlant} ${message}`)
        .sort();

    expect(await wrongFields(save(cell('4101', 'Fine'), cell('4103', 'x'.repeat(351))))).toEqual({
      'recommendations.1.message': 'Must be at most 350 characters.',
    });
    expect(
      Object.keys(await wrongFields(save(cell('4101', 'A'), cell('4101', 'B'), cell('9', 'C'), cell('4103')))),
    ).toEqual(['recommendations.1', 'recommendations.3.message', 'recommendations.2.provider']);
    expect(await save(cell('4101', '🍎'.repeat(350)), cell('4301', 'North'))).toMatchObject({ created: 2 });
    expect(await save(cell('4101', 'Early', { version: 1 }), cell('4301', ''))).toMatchObject({
      updated: 1,
      deleted: 1,
    });
    expect(await codeOf(save(cell('4103', 'Lost'), cell('4101', 'Stale', { version: 1 })))).toBe('conflict');
    expect(await messages()).toEqual(['4101 Early']);

    const { id, cropId } = await recommendations.find({ provider: '4101', reference: 'apple' });
    await recommendations.apply({ id, all: true });
    expect(await messages()).toEqual(['4101 Early', '4103 Early']);
    expect(await recommendations.apply({ id, providers: ['4103', '4401'] })).toMatchObject({
      created: 1,
      unchanged: 1,
    });
    expect((await api.recommendations.history({ id })).map(({ user }) => user)).toEqual(
      Array(2).fill('technical@example.com'),
    );

    const planner = as('planner').recommendations;
    expect(await planner.forOrder({ providerId: 1, cropId })).toEqual({ message: 'Early' });
    expect(await planner.forOrder({ providerId: 1, cropId: cropId + 1 })).toEqual({ message: null });
    expect(await codeOf(planner.forOrder({ providerId: 2, cropId }))).toBe('not_found');
    expect(await codeOf(planner.board())).toBe('forbidden');
  });

  test('a country has twenty comment slots in each of its languages', async () => {
    const { as } = await openCompany({ dialect });
    const { comments } = as('technical');
    const italian = { countryCode: 'IT', language: 'it' };
    expect(
      await wrongFields(comments.create({ ...italian, language: 'fr', commentsTemplates: Array(21).fill('x') })),
    ).toEqual({
      commentsTemplates: 'A language has 20 comment slots.',
      language: expect.stringContaining('Italy does not have this language'),
    });
    await comments.create({ ...italian, commentsTemplates: ['Uno', '', 'Tre'] });
    expect(await wrongFields(comments.create(italian))).toHaveProperty('language');
    expect(await wrongFields(comments.update({ ...italian, comment: '21=x' }))).toHaveProperty('comment');

    const edited = await comments.update({ ...italian, comment: ['1=', '20=a=b, c'] });
    expect(edited.commentsTemplates).toEqual([null, null, 'Tre', ...Array(16).fill(null), 'a=b, c']);
    expect(await comments.ofCountry({ code: 'IT' })).toEqual([edited]);
    expect(await codeOf(comments.update({ ...edited, version: 1 }))).toBe('conflict');
    expect(await codeOf(as('coordinator').comments.update(edited))).toBe('forbidden');
  });
});

test("the spec's own requests are answered over HTTP", async () => {
  const { url, tokenOf, failures } = await (await openCompany()).serve();
  const headers = { authorization: `Bearer ${await tokenOf('csr')}` };
  async function send(line, body) {
    const [method, path] = line.split(' ');
    const answer = await fetch(`${url}/v1/planner/${path}`, { method, headers, body: body && JSON.stringify(body) });
    const json = await answer.json();
    expect(answer.status, `${line}: ${JSON.stringify(json)}`).toBe(200);
    return json;
  }

  expect(
    await send('PUT countries/', { code: 'IT', name: 'Italy', language1: 'de', language2: 'N/A', dpa: false }),
  ).toMatchObject({ language1: 'de', language2: null, dpa: false });
  const [first, second] = await send('GET formulations/pouches');
  const cherry = { cropId: 3, countryCode: 'IT', pouches: true, editConfigurationMode: true };
  await send('PUT cropCountry/create/', { ...cherry, pouchesLow: first.id });
  await send('PUT cropCountry/byRegion/1/byCropCountry', { ...cherry, pouchesHigh: second });
  for (const query of ['crop=3&country=IT', 'cropId=3&countryCode=IT&region=1']) {
    expect(await send(`GET cropCountry/byRegion/1?${query}`)).toMatchObject({
      pouchesLow: { id: first.id },
      pouchesHigh: { id: second.id },
    });
  }
  await send('PUT cropCountry/delete/', { crop: 3, country: 'IT', region: 1 });
  expect(await send('GET cropCountry/byCountry?countryCode=IT&region=1')).toHaveLength(2);

  const group = await send('POST country/varietyGroup/', {
    name: 'Late',
    varieties: [],
    oz: 1,
    ml: 30,
    countryCode: 'IT',
  });
  expect(await send(`PUT country/varietyGroup/${group.id}`, { group: { ...group, ml: 31 } })).toMatchObject({ ml: 31 });
  await send(`DELETE country/varietyGroup/${group.id}`);
  expect(names(await send('GET country/varietyGroup?countryCode=IT&region=1'))).not.toContain('Late');

  await send('POST recommendation/all', [{ providerId: 1, cropId: 1, message: 'Early' }]);
  expect(await send('GET recommendation?cropId=1&providerId=1')).toEqual({ message: 'Early' });
  expect(await send('POST recommendation/all', await send('GET recommendation/board'))).toMatchObject({ unchanged: 1 });

  const pairs = async (path) => (await send(`GET static/${path}`)).map(({ id, name }) => `${id} ${name}`);
  expect(await pairs('region')).toEqual(['1 EMEA', '2 LAR', '3 NAR', '4 APC']);
  expect(await pairs('status')).toEqual(expect.arrayContaining(['-1 CANCELLED', '2 READY TO WORK', '10 DROP-OFF']));
  expect((await send('GET static/formulation/')).map(({ id }) => id)).toEqual([0, 1, 2, 4, 6, 7]);
  expect(await send('GET static/orderTypes')).toHaveLength(13);
  expect((await send('GET static/orderTypes?region=3')).sort()).toEqual([
    'ACTIMIST',
    'ECOFOG',
    'HARVISTA',
    'SMARTFRESH',
  ]);
  expect(await send('GET static/specialProcess')).toEqual(['DROP_OFF', 'MAINTENANCE_SERVICE']);
  expect(await send('GET static/season/')).toEqual(['CURRENT']);
  expect(await send('GET countries/languages/')).toContainEqual({ code: 'en', name: 'English' });
  expect(failures).toEqual([]);
});

test('a planner can pick a country, a crop, a material and a variety', async () => {
  const api = (await openCompany()).as('planner');
  const first = async (...asked) => (await candidates(api, ...asked))[0];
  expect(await first('countries', 'it')).toEqual({ label: 'Italy (IT)', reference: 'IT' });
  expect(await first('crops', 'pe')).toMatchObject({ reference: 'PEAR' });
  expect(await first('materials', 'pouch 25')).toMatchObject({ reference: 'SAMPLE-01' });
  expect(await candidates(api, 'varieties', 'pear', { countryCode: 'JP' })).toMatchObject([
    { label: 'Sample pear (PEAR in JP)' },
  ]);
});
