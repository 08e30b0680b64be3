import { describe, expect, test } from 'vitest';
import { validateRelease } from '../../src/domain/orders/validation.ts';
import { allTypes, ana, countryCodes, fill, grower, room, wrongKeys } from '../support/order-form.ts';

const disabled = 'ShipTo, SoldTo or Room was disabled by another Planner. Please close this order and open it again.';
const harvista = { type: 'HARVISTA' };
const maintenance = { type: 'HARVISTA_MAINTENANCE_SERVICE' };
const selfApplied = { type: 'SMARTFRESH_SELF_APPLICATION' };
const undated = { applicationDate: null };
const pouch = { material: 'SAMPLE-01', quantity: 2, batchNumber: 'B7' };

describe('saving', () => {
  // The field, its message, an order that passes, and the change that makes it fail.
  test.each([
    ['provider', 'Service provider must be selected', {}, { provider: null }],
    ['soldTo', 'Sold To must be selected', {}, { soldTo: null }],
    ['crop', 'Crop must be selected', {}, { crop: null }],
    [
      'contactNumber',
      'Contact number must be only numbers',
      { contactNumber: '0'.repeat(30) },
      { contactNumber: '12 34' },
    ],
    ['room', 'Room must be selected', {}, { room: null }],
    ['room', 'Room must be selected', { ...selfApplied, room: null }, { code: 'ZA' }],
    ['materials', 'at least one material', { ...selfApplied, applicator: null, materials: [pouch] }, { materials: [] }],
    ['materials', 'at least one material', selfApplied, { applicator: null }],
    ['formulation', 'Formulation must be selected', {}, { formulation: null }],
    [
      'formulation',
      'Formulation must be selected',
      { ...selfApplied, formulation: 'POUCHES', rate: 'LOW' },
      { formulation: null },
    ],
    ['formulation', 'must be selected', { type: 'FRESHSTART', room: null, formulation: null, rate: null }, { room }],
    ['formulation', 'is not offered', {}, { formulation: 'XEDATHANE' }],
    ['rate', 'LOW or HIGH', {}, { rate: null }],
    ['rate', 'no MEDIUM rate', {}, { rate: 'MEDIUM' }],
    ['room', disabled, {}, { room: { ...room, enabled: false } }],
    ['shipTo', disabled, {}, { shipTo: { ...grower, enabled: false } }],
    ['soldTo', disabled, {}, { soldTo: { ...grower, enabled: false } }],
    ['soldTo', 'is a ship-to only', { soldTo: { ...grower, type: 1 } }, { soldTo: { ...grower, type: 2 } }],
    ['shipTo', 'is a sold-to only', { shipTo: { ...grower, type: 2 } }, { shipTo: { ...grower, type: 1 } }],
    ['soldTo', 'not a customer of North', {}, { soldTo: { ...grower, providerIds: [2] } }],
    ['applicator', 'is disabled', {}, { applicator: { ...ana, enabled: false } }],
    ['applicator', 'must have the role', {}, { applicator: { ...ana, role: 'reporter' } }],
    ['validator', 'does not work for North', { validator: ana }, { validator: { ...ana, providerIds: [2] } }],
    ['accountManager', 'is disabled', {}, { accountManager: { id: 1, name: 'Dana', enabled: false } }],
    ['applicationDate', '"Application Date" field can\'t be empty', undated, { status: 5 }],
    [
      'validationDate',
      '"Validation Date" field can\'t be empty',
      { validator: ana, validationDate: null },
      { status: 0 },
    ],
    [
      'applicationDate',
      'Application data must be filled when Validation data is filled',
      undated,
      { validationDate: '2026-09-15' },
    ],
    [
      'validationDate',
      'before the application',
      { validationDate: '2026-09-14 08:00' },
      { validationDate: '2026-09-14 07:59' },
    ],
    ['applicationDate', 'is not a date', { applicationDate: '1999-02-28' }, { applicationDate: '2026-02-29' }],
    ['hectares', 'Hectares must be set', { ...harvista, code: 'PL', hectares: null }, { code: 'IT' }],
    ['hectares', 'is not a valid number', { ...harvista, code: 'PL', hectares: '4,5' }, { hectares: 'four' }],
    ['parcel', 'is not a valid number', { ...harvista, parcel: 214 }, { parcel: '21b' }],
    ['orchard', 'Orchard must be set', { ...harvista, orchard: null }, { code: 'ZA' }],
    ['orchard', 'Orchard must be set', { type: 'HARVISTA_SELF_APPLICATION', orchard: null }, { code: 'ZA' }],
    [
      'rowSpacing',
      'Row spacing must be set',
      { type: 'HARVISTA_SELF_APPLICATION', code: 'ZA', rowSpacing: null },
      harvista,
    ],
    ['sprayerType', 'Sprayer type must be selected', { ...harvista, harvistaType: 'KITS' }, { harvistaType: 'PAILS' }],
    ['applicationDate', "can't be empty", maintenance, undated],
    ['applicator', 'Applicator must be selected', maintenance, { applicator: null }],
    ['harvistaMaintenance', 'At least one motive', maintenance, { harvistaMaintenance: [] }],
    [
      'orderNote',
      'Order note is greater than 500 characters',
      { orderNote: '🍎'.repeat(500) },
      { orderNote: 'x'.repeat(501) },
    ],
    ['parentOrderNumber', 'needs a parent', { sequence: 'second', parentOrderNumber: 7 }, { parentOrderNumber: null }],
    ['parentOrderNumber', 'needs a parent', { code: 'US', sequence: 'REAPP' }, { code: 'FR', sequence: 'THIRD' }],
    [
      'parentOrderNumber',
      'Only a SECOND',
      { code: 'US', sequence: 'REAPP', parentOrderNumber: 7 },
      { sequence: 'FIRST' },
    ],
    [
      'parentOrderNumber',
      'Higher number than expected',
      { code: 'US', sequence: 'REAPP', parentOrderNumber: 2147483647 },
      { parentOrderNumber: 2147483648 },
    ],
    [
      'specialProcess',
      'not for SMARTFRESH orders',
      { specialProcess: 'DROP_OFF' },
      { specialProcess: 'MAINTENANCE_SERVICE' },
    ],
    ['sequence', 'REAPP is not for SMARTFRESH orders in IT. Use FIRST or SECOND.', {}, { sequence: 'REAPP' }],
    ['ddtNumber', '"DDT number" is only for orders in IT. Leave it out.', { ddtNumber: '7' }, { code: 'PL' }],
    ['hectares', '"Hectares" is not for SMARTFRESH orders. Leave it out.', {}, { hectares: 4 }],
    [
      'isStrella',
      '"With Strella" is not for SMARTFRESH orders in PL.',
      { code: 'PL', isStrella: false },
      { isStrella: true },
    ],
  ])('%s: %s', (field, message, passing, change) => {
    expect(fill(passing).errors).toEqual([]);
    expect(fill({ ...passing, ...change }).errors).toEqual([{ field, message: expect.stringContaining(message) }]);
  });

  const typesThatDoWithout = (key) =>
    allTypes.filter((type) => !wrongKeys({ type, code: type === 'ACTIMIST' ? 'CL' : 'IT', [key]: null }).includes(key));

  test('the crop and the room are needed by every type but their exceptions', () => {
    expect(typesThatDoWithout('crop')).toEqual(['HARVISTA_MAINTENANCE_SERVICE', 'STRELLA']);
    expect(typesThatDoWithout('room')).toEqual([
      'SMARTFRESH_SELF_APPLICATION',
      'HARVISTA',
      'HARVISTA_SELF_APPLICATION',
      'HARVISTA_MAINTENANCE_SERVICE',
      'FRESHSTART',
    ]);
  });

  test('every fault is told at once', () => {
    const wrong = { crop: null, room: null, formulation: null, contactNumber: 'x', sequence: 'SECOND', isFoc: true };
    expect(wrongKeys(wrong).sort()).toEqual([
      'contactNumber',
      'crop',
      'formulation',
      'isFoc',
      'parentOrderNumber',
      'room',
    ]);
  });

  test('whatever does not fit a type or a country is refused once, in one short line', () => {
    const misfit = {
      sequence: 'REAPP',
      isStrella: true,
      extraSampling: true,
      kitApp: true,
      aficOrderNumber: '1',
      rate: 'LOW',
    };
    for (const code of countryCodes) {
      for (const type of allTypes) {
        const { errors } = fill({ ...misfit, code, type, formulation: null });
        expect(new Set(errors.map(({ field }) => field)).size).toBe(errors.length);
        expect(errors.filter(({ message }) => message.length > 120)).toEqual([]);
      }
    }
  });
});

describe('releasing', () => {
  const lacking = (given, strict = false) =>
    validateRelease(fill(given).order, { 'doses.strict': strict }).map(({ field }) => field);

  test.each([
    ['SMARTFRESH', 'IT', ['validationDate', 'validator']],
    ['XEDATHANE', 'TR', ['validationDate', 'validator']],
    ['SMARTFRESH', 'ZA', ['validationDate']],
    ['HARVISTA', 'IT', ['validationDate']],
    ['SMARTFRESH_SELF_APPLICATION', 'IT', []],
    ['HARVISTA_SELF_APPLICATION', 'IT', []],
    ['FUNGICIDES_SELF_APPLICATION', 'IT', []],
    ['HARVISTA_MAINTENANCE_SERVICE', 'IT', []],
    ['STRELLA', 'IT', []],
    ...['PL', 'HU', 'CL', 'US', 'AU'].map((code) => ['SMARTFRESH', code, []]),
  ])('%s in %s needs a date, an applicator and %j', (type, code, more) => {
    expect(lacking({ type, code, ...undated, applicator: null })).toEqual(['applicationDate', 'applicator', ...more]);
  });

  test('a named validator needs a date anywhere', () => {
    expect(lacking({ code: 'US', validator: ana, validationDate: null })).toEqual(['validationDate']);
  });

  test('a free order needs its approver', () => {
    expect(lacking({ code: 'US', isFoc: true })).toEqual(['approvedBy']);
    expect(lacking({ code: 'US', isFoc: true, approvedBy: 'Dana' })).toEqual([]);
  });

  test.each(['SMARTFRESH', 'ACTIMIST', 'DPA', 'ECOFOG'])('%s needs calculated materials', (type) => {
    const order = { ...fill({ type, code: 'CL' }).order, calculation: null };
    expect(validateRelease(order, { 'doses.strict': false })).toMatchObject([{ field: 'materials' }]);
  });

  test('a sample dose is held back while doses are strict', () => {
    expect(new Set(lacking({ validator: ana }, true))).toEqual(new Set(['materials']));
    expect(lacking({ validator: ana }, false)).toEqual([]);
  });
});
