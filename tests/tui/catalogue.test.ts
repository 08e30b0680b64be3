import { expect, test } from 'vitest';
import { keys, openTui } from '../support/tui.tsx';

const at = (screen: string, more = {}) => openTui({ start: { screen }, ...more });
const ratesOf = ({ company }, reference: string, countryCode = 'IT') =>
  company.api.rates.find({ reference, countryCode });

/** The shown command, run on a twin that has seen the same commands, must be accepted. */
async function repeat(ui, twin) {
  const { code, stderr } = await twin.planner(ui.shell.state.notice.command.replace(/^planner /, ''));
  expect(code, stderr).toBe(0);
}

test('from a country, an admin edits its settings and rates, adds a crop and confirms samples', async () => {
  const [ui, twin] = [await at('countries'), await openTui({ service: 'signedIn' })];
  await ui.press('/italy\r', 'e', '\tgerm\t\tIT01', keys.save);
  expect(await ui.company.api.countries.get({ id: 'IT' })).toMatchObject({ language2: 'de', salesOrg: 'IT01' });
  await repeat(ui, twin);

  await ui.press('c');
  expect(ui.cursorRow()).toMatch(/IT +APPLE +sample/);
  const before = await ratesOf(ui, 'APPLE');
  await ui.press('e');
  expect(ui.screen()).toMatch(/Low +[\d.]+ g\/m³ \[sample\]/);
  await ui.press('\t', `${before.pouchesHigh.name}\r`);
  expect(ui.screen()).toMatch(/High +▾/);
  await ui.press('\t0,9\r', keys.save);
  const rates = { pouchesLow: before.pouchesHigh, pouchesHigh: { gramsPerM3: 0.9, basis: 'catalogue' } };
  expect(await ratesOf(ui, 'APPLE')).toMatchObject(rates);
  await repeat(ui, twin);
  expect(await ratesOf(twin, 'APPLE')).toMatchObject(rates);

  await ui.press(keys.down, 'C');
  expect(ui.screen()).toContain(`POUCHES: LOW ${(await ratesOf(ui, 'PEAR')).pouchesLow.gramsPerM3}`);
  await ui.press('y');
  expect(ui.cursorRow()).toMatch(/PEAR +catalogue/);
  expect((await ratesOf(ui, 'PEAR', 'FR')).basis).toBe('sample');
  await repeat(ui, twin);

  await ui.press('n', 'apple\r', keys.save);
  expect(ui.screen()).toContain('Crop already created');
  await ui.press('cherry\r', '\ty\t0.02\r', keys.save);
  expect(await ratesOf(ui, 'CHERRY')).toMatchObject({
    pouches: true,
    smarttabs: false,
    pouchesLow: { gramsPerM3: 0.02 },
  });
  await repeat(ui, twin);
});

test("a variety group takes the country's varieties, but none that another group has", async () => {
  const prepare = async ({ api }) => {
    for (const name of ['Zari', 'Zouk']) await api.varieties.create({ name, countryCode: 'PL', crop: 'APPLE' });
    await api.varietyGroups.create({ name: 'Early', countryCode: 'PL', varieties: ['Zari'] });
  };
  const ui = await at('countries', { prepare });
  await ui.press('/poland\r', 'V', 'n', '\tLate\tzari\rzouk\r\t\t40', keys.save);
  expect(ui.screen()).toMatch(/There are some varieties in this group that already[\s\S]*Zari/);
  await ui.press(keys.clear, 'zouk\r', keys.save);
  expect(ui.screen()).toContain('Variety Group saved');
  expect(ui.cursorRow()).toMatch(/Late +PL +40 +catalogue +Zouk/);
});

test('an assumption is confirmed, replaced and withdrawn, and a coordinator only reads them', async () => {
  const ui = await at('assumptions');
  await ui.press('e');
  expect(ui.screen()).toContain('A formula can be confirmed, but not replaced.');
  await ui.press('C');
  expect(ui.screen()).toContain('rate × the larger of the bins and 75% of the capacity [assumed]');
  await ui.press('y', 'jje880\r');
  expect(ui.screen()).toMatch(/actimist.west +catalogue[\s\S]*> actimist.east.standardBin +catalogue +880 lb/);
  await ui.press('Wy');
  expect(ui.cursorRow()).toMatch(/assumed +900 lb/);

  const reader = await at('assumptions', { as: 'coordinator', company: ui.company });
  await reader.press('jC');
  expect(reader.screen()).toContain('The role coordinator may not vouch for assumptions.');
});

test('a technical manager writes a recommendation and applies it to all other providers', async () => {
  const ui = await at('recommendations', { as: 'technical' });
  const { api } = ui.company;
  const stored = async () =>
    (await api.recommendations.board({ region: 'all' })).recommendations.map((each) => [
      each.providerPlant,
      each.cropName,
      each.message,
    ]);
  await ui.press(keys.right.repeat(3), keys.enter, 'x'.repeat(351), keys.enter);
  expect(ui.screen()).toContain('350');
  expect(await stored()).toEqual([]);

  await api.recommendations.create({ provider: '4101', crop: 'PEAR', message: 'Theirs' });
  await ui.press(keys.clear, 'Cool first\r');
  expect(ui.screen()).toContain('It now has Message: Theirs');
  await ui.press(keys.save, 'A', '*', keys.enter, 'y');
  expect(await stored()).toEqual([
    ['4101', 'PEAR', 'Cool first'],
    ['4103', 'PEAR', 'Cool first'],
  ]);
  await ui.press('xy');
  expect(await stored()).toEqual([['4103', 'PEAR', 'Cool first']]);
});
