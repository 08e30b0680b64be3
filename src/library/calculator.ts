import * as z from 'zod';
import type { Api } from '../api/client.ts';
import { readCatalogue } from '../api/dose-catalogue.ts';
import { type CalculationJson, calculationJson } from '../api/doses.ts';
import { parseInput } from '../api/parse-input.ts';
import { shapeOf } from '../api/schemas.ts';
import { PlannerError, refuseIfAny } from '../domain/errors.ts';
import { type InputOf, readFields } from '../domain/fields.ts';
import { unknownCountry } from '../domain/master-data/countries.ts';
import type { Catalogue } from '../domain/materials/catalogue.ts';
import { answerEnquiry, enquiryFields } from '../domain/materials/enquiry.ts';
import type { Treatment } from '../domain/materials/treatment-fields.ts';

// The catalogue says which crop and country, so that one crop is never dosed by another's rates.
const { crop: _crop, country: _country, shipTo: _shipTo, soldTo: _soldTo, room: _room, ...fields } = enquiryFields;

export type CalculatorInput = InputOf<typeof fields>;

/** The rates, materials and confirmed assumptions for one crop in one country. It is plain JSON. */
export interface DoseCatalogue extends Catalogue {
  crop: NonNullable<Treatment['crop']>;
  country: Treatment['country'];
}

export async function doseCatalogue(api: Api, cropName: string, countryCode: string): Promise<DoseCatalogue> {
  const [{ id, name }, countries] = await Promise.all([api.crops.find({ reference: cropName }), api.countries.all()]);
  const country = countries.find(({ code }) => code === countryCode.toUpperCase());
  if (!country) throw new PlannerError('not_found', unknownCountry(countryCode));
  const { code, region } = country;
  return { ...(await readCatalogue(api, name, code)), crop: { id, name }, country: { code, region } };
}

const refusal = 'The materials were not calculated.';

/** Calculates as the service does, without one. Show the result's `basis` wherever you show its quantities. */
export function calculateMaterials(input: CalculatorInput, catalogue: DoseCatalogue): CalculationJson {
  const { values, errors } = readFields(fields, parseInput(z.strictObject(shapeOf(fields)), input, refusal));
  refuseIfAny(refusal, errors);
  const answer = answerEnquiry(values, { crop: catalogue.crop, country: catalogue.country, room: null }, catalogue);
  if (Array.isArray(answer)) throw new PlannerError('invalid', refusal, { errors: answer });
  return calculationJson(answer);
}
