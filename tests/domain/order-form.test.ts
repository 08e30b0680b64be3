import { describe, expect, test } from 'vitest';
import { readFields } from '../../src/domain/fields.ts';
import { sampleMaterials } from '../../src/domain/materials/sample-catalogue.ts';
import { draftOrder } from '../../src/domain/orders/form.ts';
import { orderFields } from '../../src/domain/orders/input.ts';
import { validateRelease } from '../../src/domain/orders/validation.ts';

const regionOf = { IT: 1, PL: 1, ZA: 1, CL: 2, US: 3 };
const grower = { id: 1, name: 'Müller', type: 3, enabled: true, providerIds: [1], state: null, language: null };
const ana = { id: 1, username: 'ana@example.com', role: 'applicator', enabled: true, providerIds: [1] };
const room = { id: 1, name: 'CA 1', volume: '1000', unit: 'M3', enabled: true };
const rates = [
  ['POUCHES', 'LOW'],
  ['POUCHES', 'HIGH'],
  ['PROTABS_PINK', 'MEDIUM'],
  ['SMARTTABS', null],
].map(([formulation, level]) => ({ formulation, level, gramsPerM3: '0.05', basis: 'sample' }));

/** Fills in the form of a good order, but for what is given. */
function fill({ code = 'IT', flags = ['smartfresh', 'harvista'], records = {}, ...input } = {}) {
  const usual = { type: 'SMARTFRESH', formulation: 'POUCHES', rate: 'HIGH', applicationDate: '2026-09-14' };
  const { values, errors: unreadable } = readFields(orderFields, { ...usual, ...input });
  const country = { code, name: code, region: regionOf[code], timezones: ['Europe/Rome'], languages: ['it'], flags };
  const named = { provider: { id: 1, name: 'North' }, soldTo: grower, shipTo: grower, crop: { id: 1, name: 'APPLE' } };
  const { order, errors } = draftOrder(
    values,
    { ...named, country, room, applicator: ana, validator: ana, ...records },
    { rates, materials: sampleMaterials },
  );
  return { order, errors: [...unreadable, ...errors] };
}

describe('saving', () => {
  test('what is left out takes the defaults of the form', () => {
    expect(fill()).toMatchObject({
      errors: [],
      order: {
        language: 'it',
        sequence: null,
        application: { at: '2026-09-14T06:00:00.000Z' },
        validation: { at: '2026-09-15T06:00:00.000Z' },
      },
    });
    const yakima = { shipTo: { ...grower, state: 'WA' }, validator: null };
    expect(fill({ code: 'US', records: yakima }).order).toMatchObject({
      timezone: 'America/Los_Angeles',
      sequence: 'FIRST',
      validation: null,
    });
  });

  test("a formulation's only level is chosen by itself", () => {
    expect(fill({ formulation: 'protabs pink', rate: null })).toMatchObject({ errors: [], order: { level: 'MEDIUM' } });
    expect(fill({ formulation: 'Smartabs', rate: null })).toMatchObject({ errors: [], order: { level: null } });
  });

  test('a note of 500 characters passes, whatever their size', () => {
    expect(fill({ orderNote: '🍎'.repeat(500) }).errors).toEqual([]);
  });

  const disabled = 'ShipTo, SoldTo or Room was disabled by another Planner.';
  test.each([
    ['orderNote', 'Order note is greater than 500 characters', { orderNote: 'x'.repeat(501) }],
    ['contactNumber', 'only numbers', { contactNumber: '12 34' }],
    ['type', 'cannot check or dose HARVISTA', { type: 'HARVISTA' }],
    ['type', 'IT does not offer SMARTFRESH', { flags: ['harvista'] }],
    ['provider', 'must be selected', { records: { provider: null } }],
    ['room', 'must be selected', { records: { room: null } }],
    ['room', disabled, { records: { room: { ...room, enabled: false } } }],
    ['shipTo', disabled, { records: { shipTo: { ...grower, enabled: false } } }],
    ['soldTo', 'is a ship-to only', { records: { soldTo: { ...grower, type: 2 } } }],
    ['shipTo', 'is a sold-to only', { records: { shipTo: { ...grower, type: 1 } } }],
    ['soldTo', 'not a customer of North', { records: { soldTo: { ...grower, providerIds: [2] } } }],
    ['crop', 'only for HARVISTA', { records: { crop: { id: 3, name: 'CHERRY' } } }],
    ['crop', 'only for HARVISTA', { code: 'US', records: { crop: { id: 4, name: 'BLUEBERRY' } } }],
    ['formulation', 'must be selected', { formulation: null }],
    ['formulation', 'is not offered', { formulation: 'XEDATHANE' }],
    ['rate', 'LOW or HIGH', { rate: null }],
    ['rate', 'no MEDIUM rate', { rate: 'MEDIUM' }],
    ['applicator', 'is disabled', { records: { applicator: { ...ana, enabled: false } } }],
    ['applicator', 'must have the role', { records: { applicator: { ...ana, role: 'reporter' } } }],
    ['validator', 'does not work for North', { records: { validator: { ...ana, providerIds: [2] } } }],
    ['validationDate', 'before the application', { validationDate: '2026-09-14 07:59' }],
    ['applicationDate', 'Application data must be filled', { applicationDate: null, validationDate: '2026-09-15' }],
    ['parentOrderNumber', 'needs a parent', { sequence: 'second' }],
    ['parentOrderNumber', 'Only a SECOND', { parentOrderNumber: 100001 }],
    ['parentOrderNumber', 'Higher number than expected', { sequence: 'REAPP', parentOrderNumber: 2147483648 }],
    ['ddtNumber', 'only for orders in IT', { code: 'PL', ddtNumber: '7' }],
  ])('%s: %s', (field, message, input) => {
    expect(fill(input).errors).toEqual([{ field, message: expect.stringContaining(message) }]);
  });
});

describe('releasing', () => {
  const lacking = (input, strict = false) =>
    validateRelease(fill(input).order, { 'doses.strict': strict }).map(({ field }) => field);

  test.each([
    ['IT', ['applicationDate', 'applicator', 'validationDate', 'validator']],
    ['ZA', ['applicationDate', 'applicator', 'validationDate']],
    ['PL', ['applicationDate', 'applicator']],
    ['CL', ['applicationDate', 'applicator']],
    ['US', ['applicationDate', 'applicator']],
  ])('in %s it needs %j', (code, fields) => {
    expect(lacking({ code, applicationDate: null, records: { applicator: null, validator: null } })).toEqual(fields);
  });

  test('a named validator needs a date anywhere', () => {
    expect(lacking({ code: 'US', validationDate: null })).toEqual(['validationDate']);
  });

  test('a free order needs its approver', () => {
    expect(lacking({ code: 'US', isFoc: true })).toEqual(['approvedBy']);
    expect(lacking({ code: 'US', isFoc: true, approvedBy: 'Dana' })).toEqual([]);
  });

  test('a sample dose is held back while doses are strict', () => {
    expect([lacking({}, true), lacking({}, false)]).toEqual([['materials'], []]);
  });
});
