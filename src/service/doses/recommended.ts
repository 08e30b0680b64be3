import { recommendedFields } from '../../api/routes/doses.ts';
import { parsedIfJson } from '../../api/schemas.ts';
import { binLines } from '../../api/spec-bins.ts';
import type { FieldError } from '../../domain/errors.ts';
import { readFields, type ValuesOf } from '../../domain/fields.ts';
import type { Calculation } from '../../domain/materials/calculation.ts';
import type { Formulation, Level } from '../../domain/materials/formulations.ts';
import type { Reader } from '../db/database.ts';
import type { ReadContext } from '../handlers.ts';
import { loadRates } from './catalogue.ts';
import { enquire } from './enquiry.ts';

type Query = ValuesOf<typeof recommendedFields>;

const rateItemKeys: Partial<Record<Formulation, 'pouchesID' | 'smartTabsID' | 'protabsID'>> = {
  POUCHES: 'pouchesID',
  SMARTTABS: 'smartTabsID',
  PROTABS_YELLOW: 'protabsID',
  PROTABS_PINK: 'protabsID',
};

/** The spec names a rate by its item, where an order names the level. */
async function levelOf(
  db: Reader,
  query: Query,
  formulation: Formulation | null | undefined,
): Promise<Level | null | undefined | FieldError[]> {
  const { cropId, countryCode, rate } = query;
  const key = formulation && rateItemKeys[formulation];
  if (!key || !query[key] || !cropId || !countryCode) return rate;
  const found = (await loadRates(db, cropId, countryCode)).find(
    (each) => each.id === query[key] && each.formulation === formulation && (!rate || each.level === rate),
  );
  const message = `The rate item ${query[key]} is not a ${rate ? `${rate} ` : ''}use rate of ${formulation} for this crop in ${countryCode}.`;
  return found ? found.level : [{ field: key, message }];
}

const queryKeys: [RegExp, string][] = [
  [/^country$/, 'countryCode'],
  [/^crop$/, 'cropId'],
  [/^ecoFog\.type$/, 'ecoFogType'],
  [/^actimist\.type$/, 'actimistMaterialType'],
  [/^(ecoFog|actimist)$/, 'binsSizes'],
  [/^(ecoFog|actimist)\./, ''],
];

function inQueryTerms({ field, message }: FieldError): FieldError {
  const [pattern, key] = queryKeys.find(([each]) => each.test(field)) ?? [/^/, ''];
  return { field: field.replace(pattern, key), message };
}

/** Answers the spec's query by putting it as an order input. */
export async function recommend(
  input: Record<string, unknown>,
  context: ReadContext,
): Promise<Calculation | FieldError[]> {
  const { binsSizes: _, ...plain } = recommendedFields;
  const { values: query, errors } = readFields(plain, input);
  if (errors.length > 0) return errors;
  const formulation = query.formulation ?? query.formulationCode;
  const rate = await levelOf(context.db, query, formulation);
  if (Array.isArray(rate)) return rate;

  const { ecoFogType, ecoFogRate, actimistMaterialType } = query;
  const records = parsedIfJson(input.binsSizes);
  // A number is the company's region, which the country already gives.
  const region = /^[1-4]$/.test(query.region ?? '') ? null : query.region;
  const isEcoFog = query.type === 'ECOFOG' || formulation === 'ECOFOG' || ecoFogType || ecoFogRate;
  const binsSizes = binLines(isEcoFog ? 'ecoFog' : 'actimist', records);
  const bins = isEcoFog
    ? { ecoFog: { type: ecoFogType, ecoFogRate, binsSizes } }
    : (binsSizes || actimistMaterialType) && { actimist: { type: actimistMaterialType, region, binsSizes } };
  const answer = await enquire(
    {
      ...query,
      ...(bins || {}),
      formulation,
      rate,
      country: query.countryCode,
      crop: typeof query.cropId === 'number' ? { id: query.cropId } : null,
      roomCapacityUnit: query.roomCapacityUnit ?? (query.xedathaneRate && query.roomCapacity ? 'TONS' : null),
    },
    context,
  );
  return Array.isArray(answer) ? answer.map(inQueryTerms) : answer;
}
