import type { FieldError } from '../../domain/errors.ts';
import { readFields } from '../../domain/fields.ts';
import { roomPlaceErrors } from '../../domain/master-data/rooms.ts';
import type { Calculation } from '../../domain/materials/calculation.ts';
import { answerEnquiry, type Enquiry, enquiryFields } from '../../domain/materials/enquiry.ts';
import type { Treatment } from '../../domain/materials/treatment-fields.ts';
import { withoutFollowOns } from '../../domain/orders/validation.ts';
import { cropFinder } from '../catalogue/read.ts';
import { countryFinder } from '../countries/read.ts';
import { customerFinder } from '../customers/read.ts';
import type { ReadContext } from '../handlers.ts';
import { References } from '../references.ts';
import { roomFinder } from '../rooms/read.ts';
import { loadDoseCatalogue } from './catalogue.ts';

/** Fields that cannot be judged while another is unreadable or unknown. */
const followOns: Record<string, string[]> = {
  shipTo: ['country', 'room', 'volume', 'roomCapacity'],
  soldTo: ['country', 'room', 'volume', 'roomCapacity'],
  room: ['volume', 'roomCapacity'],
  formulation: ['rate'],
  roomCapacityUnit: ['roomCapacity'],
  materials: ['type'],
};

async function placeOf(
  values: Enquiry,
  references: References,
  context: ReadContext,
): Promise<{ countryCode: string | null | undefined; room: Treatment['room'] }> {
  const key = values.shipTo ? 'shipTo' : 'soldTo';
  const shipTo = await references.one(key, values[key], customerFinder(context.db, context.scope));
  const wrong = (field: string, message: string): unknown => references.errors.push({ field, message });
  if (values.room && !values[key]) wrong('shipTo', 'Give the ship-to whose room it is.');
  if (!shipTo) return { countryCode: values.country, room: null };

  // A sold-to may be in another country than the fruit.
  references.errors.push(...roomPlaceErrors(shipTo));
  if (values.country && values.country !== shipTo.countryCode) {
    wrong('country', `${shipTo.name} is in ${shipTo.countryCode}. Leave the country out.`);
  }
  const room = await references.one('room', values.room, roomFinder(context.db, context.scope, shipTo));
  return { countryCode: shipTo.countryCode, room };
}

/** The calculation, or every wrong field. */
export async function enquire(
  input: Record<string, unknown>,
  context: ReadContext,
): Promise<Calculation | FieldError[]> {
  const { db } = context;
  const { values, errors } = readFields(enquiryFields, input);
  const references = new References();
  const { countryCode, room } = await placeOf(values, references, context);
  const country = await references.one('country', countryCode, countryFinder(db));
  const crop = await references.one('crop', values.crop, cropFinder(db));
  const faults = [...errors, ...references.errors];
  if (!country)
    return withoutFollowOns(faults, [{ field: 'country', message: 'Give a country, or a ship-to.' }], followOns);
  // Each of these decides which calculator is meant, and so which other fields are needed.
  const deciding = values.type ? /^type$/ : /^(type|formulation|xedathaneRate|ecoFog|actimist)\b/;
  if (faults.some(({ field }) => deciding.test(field))) return faults;

  const catalogue = await loadDoseCatalogue(db, crop?.id ?? null, country.code);
  const answer = answerEnquiry(values, { country, crop, room }, catalogue);
  return faults.length > 0 ? withoutFollowOns(faults, Array.isArray(answer) ? answer : [], followOns) : answer;
}
