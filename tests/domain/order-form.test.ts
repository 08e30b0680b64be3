import { describe, expect, test } from 'vitest';
import { forcedType } from '../../src/domain/orders/choices.ts';
import { orderKeys, rootKey } from '../../src/domain/orders/input.ts';
import { layoutOf } from '../../src/domain/orders/layout.ts';
import { whyFixed, whyReadOnly } from '../../src/domain/orders/read-only.ts';
import { changeOnScreen } from '../../src/domain/orders/resets.ts';
import { typesOfCountry } from '../../src/domain/orders/types.ts';
import { validateRelease } from '../../src/domain/orders/validation.ts';
import { allTypes, ana, countryCodes, countryOf, everyFlag, fill, grower, wrongKeys } from '../support/order-form.ts';
import { catalogue } from '../support/treatments.ts';

const words = (text) => text.split(' ').filter(Boolean).sort();
const crops = ['APPLE', 'PEAR', 'CHERRY', 'BLUEBERRY'];
const sectionsOf = (given) => layoutOf(fill(given).order, catalogue, crops, given?.status);
const fieldsOf = (given) => sectionsOf(given).flatMap(({ fields }) => fields);
const fieldOf = (key, given) => fieldsOf(given).find((field) => field.key === key);
const countriesWhere = (holds) => countryCodes.filter(holds).sort();
const everyPlace = countryCodes.flatMap((code) => typesOfCountry(countryOf(code)).map((type) => ({ code, type })));

describe('types', () => {
  const dropped = (code, flags) =>
    allTypes.filter((type) => !typesOfCountry(countryOf(code, flags)).includes(type)).sort();

  test('each region drops what the spec says', () => {
    expect(dropped('IT')).toEqual(['ACTIMIST']);
    expect(dropped('CL')).toEqual(words('XEDATHANE FUNGICIDES_SELF_APPLICATION'));
    expect(typesOfCountry(countryOf('US')).sort()).toEqual(words('SMARTFRESH HARVISTA ACTIMIST ECOFOG'));
    expect(dropped('AU')).toEqual(
      words('HARVISTA_SELF_APPLICATION HARVISTA_MAINTENANCE_SERVICE XEDATHANE FUNGICIDES_SELF_APPLICATION'),
    );
  });

  test.each([
    ['smartfresh', 'SMARTFRESH SMARTFRESH_SELF_APPLICATION ADVANSTORE'],
    ['harvista', 'HARVISTA HARVISTA_MAINTENANCE_SERVICE'],
    ['harvistaSelfApplication', 'HARVISTA_SELF_APPLICATION'],
    ['fungicides', 'FUNGICIDES_SELF_APPLICATION'],
    ['freshstart', 'FRESHSTART'],
    ['xedathane', 'XEDATHANE'],
    ['ecoFog', 'ECOFOG'],
    ['dpa', 'DPA'],
    ['strella', 'STRELLA'],
    ['actimist', ''],
  ])('in Italy the flag %s offers: %s', (flag, types) => {
    expect(typesOfCountry(countryOf('IT', [flag])).sort()).toEqual(words(types));
  });

  test('in Kenya self-application needs no flag of its own', () => {
    expect(typesOfCountry(countryOf('KE', ['harvista']))).toContain('HARVISTA_SELF_APPLICATION');
  });

  test.each([
    ['SMARTFRESH', ['harvista'], 'HARVISTA'],
    ['HARVISTA', ['smartfresh'], 'SMARTFRESH'],
    ['SMARTFRESH', everyFlag, undefined],
    ['SMARTFRESH', ['dpa'], undefined],
    ['ECOFOG', ['harvista'], undefined],
  ])('%s with the flags %j is forced to %s', (type, flags, forced) => {
    expect(forcedType(type, countryOf('IT', flags))).toBe(forced);
  });

  test('a script is told of a forced type, which never changes by itself', () => {
    expect(fill({ flags: ['harvista'] })).toMatchObject({
      order: { type: 'SMARTFRESH' },
      errors: [{ field: 'type', message: 'IT does not offer SMARTFRESH. Use HARVISTA.' }],
    });
  });

  test('the switches rename SMARTFRESH and HARVISTA, and nothing else', () => {
    expect(fill({ selfApplication: true }).order.type).toBe('SMARTFRESH_SELF_APPLICATION');
    expect(fill({ type: 'HARVISTA', selfApplication: true }).order.type).toBe('HARVISTA_SELF_APPLICATION');
    expect(fill({ type: 'HARVISTA', isHarvistaMaintenance: true }).order).toMatchObject({
      type: 'HARVISTA_MAINTENANCE_SERVICE',
      specialProcess: 'MAINTENANCE_SERVICE',
    });
    expect(wrongKeys({ type: 'DPA', selfApplication: true })).toEqual(['selfApplication']);
    expect(wrongKeys({ isHarvistaMaintenance: true })).toEqual(['isHarvistaMaintenance']);
    expect(wrongKeys({ type: 'HARVISTA_SELF_APPLICATION', selfApplication: false })).toEqual(['selfApplication']);
  });
});

describe('countries', () => {
  test.each([
    ['servProviderReference', 'R-1', 'ZA KE'],
    ['aficOrderNumber', 'A-1', 'ZA NZ AU KE CA US'],
    ['ddtNumber', '7', 'IT'],
    ['ddtDate', '2026-09-14', 'IT'],
    ['freshCloudId', 'F-1', 'IT ES FR'],
    ['payerName', 'Bank', 'GB NL'],
    ['payerNumber', '9', 'GB NL'],
    ['volumeConf', true, 'NL'],
    ['isFoc', true, 'CA US'],
    ['sequenceKind', 'Early', 'CL'],
    ['isStrella', true, 'US CA CL BR AR IT AU NZ ES FR GB GR DE NL CH JP TR'],
    ['isDpaFog', true, 'US CA'],
  ])('%s is shown, taken and optional only in its countries', (key, value, codes) => {
    expect(countriesWhere((code) => fieldOf(key, { code })?.requiredToRelease === false)).toEqual(words(codes));
    expect(countriesWhere((code) => !wrongKeys({ code, [key]: value }).includes(key))).toEqual(words(codes));
  });

  test.each([
    ['THIRD', 'ZA FR AR BR CL CZ SK JP'],
    ['REAPP', 'CA US'],
    ['FULL', 'ZA'],
    ['PRORATA', 'ZA'],
    ['SECOND', countryCodes.join(' ')],
  ])('the sequence %s is offered and taken only in its countries', (sequence, codes) => {
    expect(countriesWhere((code) => fieldOf('sequence', { code }).choices.includes(sequence))).toEqual(words(codes));
    expect(countriesWhere((code) => !wrongKeys({ code, sequence }).includes('sequence'))).toEqual(words(codes));
  });

  test('a Harvista re-application is for every region but North America', () => {
    const isRefused = (code) => wrongKeys({ code, type: 'HARVISTA', sequence: 'reapp' }).includes('sequence');
    expect(countriesWhere(isRefused)).toEqual(['CA', 'US']);
  });

  test('the self-application switch and the validation show where the spec says', () => {
    expect(countriesWhere((code) => fieldOf('selfApplication', { code }))).toEqual(words('ZA IT ES FR KE AT DE CH'));
    expect(countriesWhere((code) => !fieldOf('validationDate', { code }))).toEqual(words('US CA BR PL JP HU'));
    expect(fieldOf('validationDate', { code: 'PL', validator: ana })).toBeDefined();
  });

  test('only a US order starts as FIRST', () => {
    expect(countriesWhere((code) => fill({ code }).order.sequence === 'FIRST')).toEqual(['US']);
    expect(fill({ code: 'US', sequence: null }).order.sequence).toBeNull();
  });

  test.each([
    ['SMARTFRESH', 'IT', 'APPLE PEAR BLUEBERRY'],
    ['SMARTFRESH', 'US', 'APPLE PEAR'],
    ['SMARTFRESH', 'CA', 'APPLE PEAR BLUEBERRY'],
    ['SMARTFRESH', 'TR', 'APPLE PEAR BLUEBERRY'],
    ['HARVISTA', 'US', 'APPLE PEAR CHERRY BLUEBERRY'],
    ['HARVISTA', 'TR', 'APPLE PEAR CHERRY'],
    ['HARVISTA_SELF_APPLICATION', 'TR', 'APPLE PEAR CHERRY'],
    ['XEDATHANE', 'IT', 'APPLE PEAR'],
    ['ECOFOG', 'CL', 'APPLE PEAR'],
  ])('%s in %s is for %s', (type, code, names) => {
    expect(fieldOf('crop', { type, code }).choices.toSorted()).toEqual(words(names));
    const taken = crops.filter((name) => !wrongKeys({ type, code, crop: { id: 1, name } }).includes('crop'));
    expect(taken.sort()).toEqual(words(names));
  });
});

describe('layout', () => {
  test('until the ship-to is known, it asks only for the type and the customers', () => {
    const order = { ...fill().order, shipTo: null, country: null };
    expect(layoutOf(order, catalogue)).toMatchObject([
      { fields: ['type', 'provider', 'soldTo', 'shipTo'].map((key) => ({ key, required: true })) },
    ]);
  });

  test.each([
    ['SMARTFRESH', 'room crop formulation rate', ''],
    ['SMARTFRESH_SELF_APPLICATION', 'crop', ''],
    ['ADVANSTORE', 'room crop', ''],
    ['HARVISTA', 'crop hectares', 'Harvista Kits'],
    ['HARVISTA_SELF_APPLICATION', 'crop hectares', 'Harvista Kits'],
    ['HARVISTA_MAINTENANCE_SERVICE', 'applicationDate applicator harvistaMaintenance', 'Kits Maintenance'],
    ['FUNGICIDES_SELF_APPLICATION', 'room crop', ''],
    ['FRESHSTART', 'crop formulation rate', ''],
    ['XEDATHANE', 'room crop xedathaneRate xedathaneEstimatedTons', ''],
    ['ECOFOG', 'room crop ecoFog', ''],
    ['ACTIMIST', 'room crop actimist', ''],
    ['DPA', 'room crop actimist', ''],
    ['STRELLA', 'room', ''],
  ])('%s requires %s', (type, keys, titles) => {
    const sections = sectionsOf({ type, code: type === 'ACTIMIST' ? 'CL' : 'IT', applicationDate: null });
    const required = sections.flatMap(({ fields }) => fields.filter((field) => field.required).map(({ key }) => key));
    expect(required.sort()).toEqual(words(`type provider soldTo shipTo ${keys}`));
    const ownSections = sections.map(({ title }) => title).filter((title) => /Harvista|Kits|Maintenance/.test(title));
    expect(ownSections).toEqual(words(titles));
  });

  test('every key of the input is in some layout', () => {
    const unfolded = [
      { sequence: 'SECOND' },
      { code: 'US', isFoc: true },
      { type: 'XEDATHANE', xedathaneCapacityNotUsed: true },
    ];
    const shown = new Set([...everyPlace, ...unfolded].flatMap((given) => fieldsOf(given).map(({ key }) => key)));
    expect([...shown].sort()).toEqual(orderKeys.toSorted());
  });

  test('each type can be saved and released in every country that offers it', () => {
    for (const place of everyPlace) {
      const { order, errors } = fill({ ...place, validator: ana });
      expect([place, ...errors, ...validateRelease(order, { 'doses.strict': false })]).toEqual([place]);
    }
  });

  test('a field is marked as required exactly when the order is refused without it', () => {
    const places = everyPlace.filter(({ code }) => ['ZA', 'PL', 'US', 'CL'].includes(code));
    for (const place of [...places, { code: 'US', isFoc: true }, { code: 'PL', status: 0 }, { sequence: 'SECOND' }]) {
      const good = { ...place, validator: place.code === 'PL' ? null : ana };
      for (const { key, required, requiredToRelease } of fieldsOf(good)) {
        const { order, errors } = fill({ ...good, [key]: null, type: good.type });
        const isMissed = (found) => key === 'type' || found.some((error) => rootKey(error) === key);
        const unfit = order.type === 'FRESHSTART' ? [] : validateRelease(order, { 'doses.strict': false });
        const refused = { required: isMissed(errors), requiredToRelease: isMissed([...errors, ...unfit]) };
        expect({ place, key, required, requiredToRelease }).toEqual({ place, key, ...refused });
      }
    }
  });

  test('the rate is asked for only when the formulation has more than one level', () => {
    expect(fieldOf('rate', {})).toMatchObject({ choices: ['LOW', 'HIGH'] });
    expect(fieldOf('rate', { formulation: 'PROTABS_PINK', rate: null })).toBeUndefined();
    expect(fill({ formulation: 'protabs pink', rate: null })).toMatchObject({ errors: [], order: { level: 'MEDIUM' } });
    expect(fill({ formulation: 'Smartabs', rate: null })).toMatchObject({ errors: [], order: { level: null } });
  });
});

describe('defaults', () => {
  test('the application is at 08:00 at the ship-to, and the validation a day later', () => {
    expect(fill().order).toMatchObject({
      language: 'it',
      application: { at: '2026-09-14T06:00:00.000Z' },
      validation: { at: '2026-09-15T06:00:00.000Z' },
    });
    expect(fill({ code: 'US', shipTo: { ...grower, state: 'WA', language: 'es' } }).order).toMatchObject({
      language: 'es',
      application: { at: '2026-09-14T15:00:00.000Z' },
      validation: null,
    });
  });

  test("the ship-to's contact and the sold-to's payer are taken whole or not at all", () => {
    const shipTo = { ...grower, usual: { contactFirstname: 'Eva', contactPhone: '1', customerPO: 'PO-1' } };
    const soldTo = { ...grower, usual: { payerName: 'Bank', payerNumber: '9' } };
    const detailsOf = (given) => fill({ code: 'GB', shipTo, soldTo, ...given }).order.details;
    expect(detailsOf({})).toEqual({ ...shipTo.usual, ...soldTo.usual });
    expect(detailsOf({ contactLastname: 'Rossi', payerName: 'Co' })).toEqual({
      contactLastname: 'Rossi',
      payerName: 'Co',
    });
    expect(detailsOf({ code: 'IT', customerPO: 'PO-2' })).toEqual({ ...shipTo.usual, customerPO: 'PO-2' });
  });
});

describe('resets on a screen', () => {
  const input = {
    ...{ type: 'SMARTFRESH', provider: '4101', soldTo: '1', shipTo: '2', language: 'de', room: 'CA 1', crop: 'APPLE' },
    ...{ formulation: 'POUCHES', rate: 'HIGH', materials: [{}], sequence: 'SECOND', parentOrderNumber: 7 },
    ...{
      ddtNumber: '7',
      customerPO: 'PO',
      contactPhone: '1',
      applicationDate: '2026-09-14',
      validationDate: '2026-09-20',
    },
    orderNote: 'Gate 2',
  };
  const resetBy = (key, value, before = input) => {
    const after = changeOnScreen(before, key, value);
    return Object.keys(before)
      .filter((each) => !(each in after))
      .sort();
  };
  const ofShipTo = 'crop room formulation rate materials language ddtNumber customerPO contactPhone';

  test.each([
    ['provider', `soldTo shipTo ${ofShipTo}`],
    ['shipTo', ofShipTo],
    ['soldTo', ''],
    ['crop', 'materials'],
    ['room', 'materials'],
    ['rate', 'materials'],
    ['formulation', 'rate materials'],
    ['sequence', 'parentOrderNumber'],
    ['applicationDate', 'validationDate'],
    ['orderNote', ''],
  ])('another %s resets: %s', (key, keys) => {
    expect(resetBy(key, 'other')).toEqual(words(keys));
    expect(resetBy(key, input[key])).toEqual([]);
  });

  test('a ship-to that was the sold-to goes with it', () => {
    expect(resetBy('soldTo', '3', { ...input, shipTo: '1' })).toEqual(words(`shipTo ${ofShipTo}`));
  });

  test.each([
    ['type', 'DPA', { formulation: 'POUCHES', isStrella: true, hectares: 4, kitMixer: true, harvistaMaintenance: [1] }],
    ['isHarvistaMaintenance', true, { hectares: 4, harvistaType: 'KITS', specialProcess: 'DROP_OFF' }],
    ['selfApplication', true, { isStrella: true }],
    ['shipTo', '9', { isStorEdge: true, sequenceKind: 'Early' }],
    ['isActiMist', false, { actimist: {} }],
    ['xedathaneCapacityNotUsed', false, { xedathanePercentageToBeUsed: 50 }],
  ])('another %s leaves nothing behind that the screen no longer shows', (key, value, left) => {
    expect(changeOnScreen({ ...left, [key]: value !== true }, key, value)).toEqual({ [key]: value });
  });
});

describe('read-only states', () => {
  test('an order is read-only when it is completed, offline, drop-off or cancelled', () => {
    const statuses = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    expect(statuses.filter((status) => whyReadOnly(status, 'superAdmin'))).toEqual([-1, 4, 6, 7, 8, 9, 10]);
  });

  test('and always for the roles that only read', () => {
    const editors = words('superAdmin admin coordinator planner plannerApplicator accountManager');
    const readers = words('reporter technicalManager serviceProvider applicator');
    expect([...editors, ...readers].filter((role) => whyReadOnly(1, role))).toEqual(readers);
  });

  test.each([
    ['type', [0, 1, 2, 3, 5]],
    ['provider soldTo shipTo room crop formulation rate materials actimist hectares', [2, 3]],
    ['applicationDate validationDate applicator validator orderNote', []],
  ])('%s: fixed in the statuses %j', (keys, statuses) => {
    for (const key of words(keys)) expect([0, 1, 2, 3, 5].filter((status) => whyFixed(key, status))).toEqual(statuses);
  });
});
