import { isDeepStrictEqual } from 'node:util';
import type { CalculationJson } from '../../api/doses.ts';
import { asPlannerError } from '../../domain/errors.ts';
import type { CalculatorInput, DoseCatalogue } from '../../library/calculator.ts';
import { type Check, insist, type Run, Skip } from '../check.ts';
import { heavy } from '../heavy.ts';
import { signedIn } from './auth.ts';

/** Confirmed rates before samples, the user's region before others, and apples first, which every calculator takes. */
async function catalogueOf({ api }: Run): Promise<DoseCatalogue> {
  for (const filter of [{ basis: 'catalogue' }, { basis: 'catalogue', region: 'all' }, {}, { region: 'all' }]) {
    const { content } = await api.rates.page({ ...filter, pageSize: 30, sort: { field: 'crop', dir: 'asc' } });
    const rated = content.filter(({ basis }) => basis !== null);
    const place = rated.find(({ cropName }) => cropName === 'APPLE') ?? rated[0];
    if (place) return (await heavy.calculator()).doseCatalogue(api, place.cropName, place.countryCode);
  }
  throw new Skip('The catalogue has no use rates.');
}

const catalogue = signedIn('doses.catalogue', async ({ once }) => {
  const { crop, country } = await once(catalogueOf);
  return `Read for ${crop.name} in ${country.code}, to calculate here.`;
});

/** What is applied. The wording of the working is left out, since it may change between versions. */
function doseOf({ materials, basis }: CalculationJson): unknown {
  const lines = materials.map(({ name, batchNumber, ...line }) => line);
  return { lines, basis };
}

function written({ materials, basis }: CalculationJson): string {
  const lines = materials.map(
    ({ number, quantityNeeded, ceiledQuantity, totalContent, unit }) =>
      `${ceiledQuantity} × ${number} (${quantityNeeded} needed, ${totalContent} ${unit} in all)`,
  );
  return `${lines.join(' + ') || 'nothing'}, basis ${basis}`;
}

function requireEqual(served: CalculationJson, local: CalculationJson): void {
  insist(
    isDeepStrictEqual(doseOf(served), doseOf(local)),
    `The service gives ${written(served)}. Its catalogue gives ${written(local)}.`,
    "Do not treat fruit by this environment's doses until that is explained.",
  );
}

async function calculated(input: CalculatorInput, held: DoseCatalogue): Promise<CalculationJson | string> {
  const { calculateMaterials } = await heavy.calculator();
  try {
    return calculateMaterials(input, held);
  } catch (error) {
    const { message, errors } = asPlannerError(error);
    return errors[0]?.message ?? message;
  }
}

function doseCheck(name: Check['name'], casesOf: (held: DoseCatalogue) => CalculatorInput[]): Check {
  return {
    name,
    needs: [catalogue],
    async make({ api, once }) {
      const held = await once(catalogueOf);
      const { crop, country } = held;
      const bases = new Set<string>();
      let lack = 'It has no rate.';
      for (const input of casesOf(held)) {
        const local = await calculated(input, held);
        if (typeof local === 'string') {
          lack = local;
          continue;
        }
        requireEqual(await api.doses.calculate({ ...input, crop: { id: crop.id }, country: country.code }), local);
        if (input.type === 'SMARTFRESH')
          requireEqual(
            await api.doses.recommended({ ...roomOf(input), cropId: crop.id, countryCode: country.code }),
            local,
          );
        bases.add(local.basis);
      }
      if (bases.size === 0)
        throw new Skip(`The catalogue gives no such dose for ${crop.name} in ${country.code}. ${lack}`);
      return `Equal to the local calculator's (basis ${[...bases].join(', ')}).`;
    },
  };
}

const roomOf = ({ volume, unit, formulation, rate }: CalculatorInput) => ({ volume, unit, formulation, rate });

const bins = { averageBushelWeight: '408.233', bushelsPerBin: 25, numberBinsRoom: 731 };

export const doseChecks = [
  catalogue,
  doseCheck('doses.smartfresh', ({ rates }) =>
    [...new Map(rates.map((rate) => [rate.formulation, rate])).values()].map(({ formulation, level }, index) => ({
      type: 'SMARTFRESH',
      formulation,
      rate: level ?? undefined,
      ...(index % 2 === 0 ? { volume: 1234.5, unit: 'M3' } : { volume: 43_210, unit: 'FT3' }),
    })),
  ),
  doseCheck('doses.actimist', () =>
    [
      { type: 'PYR', region: 'EAST', binsSizes: [bins] },
      { type: 'PYR', region: 'WEST', binsSizes: [{ numberBinsRoom: bins.numberBinsRoom }] },
      // Where the country fixes the method.
      { type: 'PYR', binsSizes: [{ numberBinsRoom: bins.numberBinsRoom }] },
    ].map((actimist) => ({ type: 'ACTIMIST', actimist, roomCapacity: 1200 })),
  ),
  doseCheck('doses.dpa', ({ varietyGroups }) =>
    varietyGroups.slice(0, 2).map(({ varieties: [dpaVariety] }) => ({
      type: 'DPA',
      actimist: { binsSizes: [{ dpaVariety, numberBinsRoom: bins.numberBinsRoom }] },
    })),
  ),
  doseCheck('doses.ecofog', () =>
    ['FDL', 'PYR'].map((type) => ({
      type: 'ECOFOG',
      ecoFog: {
        type,
        binsSizes: [{ averageBushelWeight: bins.averageBushelWeight, numberBinsRoom: bins.numberBinsRoom }],
      },
    })),
  ),
  doseCheck('doses.xedathane', () => [{ type: 'XEDATHANE', xedathaneRate: 0.0375, xedathaneEstimatedTons: 412.5 }]),
];
