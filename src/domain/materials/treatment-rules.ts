import type { FieldError } from '../errors.ts';
import { requiredMessage } from '../fields.ts';
import { anyOf } from '../text.ts';
import { fixedMethod } from './actimist.ts';
import { binsOnOffer } from './bins.ts';
import { filledLines } from './ecofog.ts';
import { programmes } from './programmes.ts';
import { capacityOf, type Treatment, type TreatmentKey, treatmentFields, treatmentKeys } from './treatment-fields.ts';
import { capacityNeeded, type Form } from './treatment-form.ts';

const noBinLine = 'At least one bin size line is required.';

const whenMissing: Partial<Record<TreatmentKey, string>> = {
  formulation: 'Formulation must be selected',
  actimist: `${noBinLine} Give "binsSizes", each with its "numberBinsRoom".`,
  ecoFog: `${noBinLine} Give "binsSizes", each with its "averageBushelWeight" and "numberBinsRoom".`,
  xedathaneRate: requiredMessage,
  xedathaneEstimatedTons: requiredMessage,
  xedathanePercentageToBeUsed: requiredMessage,
  materials: 'A self-application order without an applicator needs at least one material.',
};

const isGiven = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
const errorIf = (broken: unknown, field: string, message: string): FieldError[] => (broken ? [{ field, message }] : []);

function presenceErrors({ type, values }: Treatment, form: Form<TreatmentKey>): FieldError[] {
  return treatmentKeys.flatMap((key) => {
    if (!isGiven(values[key])) return errorIf(form[key]?.required && whenMissing[key], key, whenMissing[key] ?? '');
    if (form[key] || (key === 'formulation' && values.formulation === programmes[type].formulation)) return [];
    // Choosing the rate says more about a level that is not on offer.
    if (key === 'rate' && form.formulation)
      return errorIf(!values.formulation && !form.formulation.required, 'formulation', 'Formulation must be selected');
    if (key === 'xedathanePercentageToBeUsed' && form.xedathaneRate) {
      return [{ field: key, message: 'It counts only with xedathaneCapacityNotUsed. Set that, or leave this out.' }];
    }
    const mend = key === 'rate' && form.ecoFog ? 'Use ecoFog.ecoFogRate.' : 'Leave it out.';
    return [{ field: key, message: `${treatmentFields[key].label}: not for ${type} orders. ${mend}` }];
  });
}

function weightErrors({ country, crop }: Treatment, path: string, kg: string | null | undefined): FieldError[] {
  const bins = binsOnOffer(country.code, crop?.name);
  const choices = anyOf(bins.map((bin) => `${bin.kg} (${bin.label})`));
  const isOdd = kg && bins.length > 0 && !bins.some((bin) => bin.kg === kg);
  return errorIf(isOdd, `${path}.averageBushelWeight`, `A bin of this crop in ${country.code} weighs ${choices} kg.`);
}

function actimistErrors(treatment: Treatment, form: Form): FieldError[] {
  const { country, values } = treatment;
  if (!values.actimist) return [];
  const { type, region, binsSizes } = values.actimist;
  const types = form.type?.choices ?? [];
  const shown = form.binsSizes?.fields ?? {};
  return [
    ...errorIf(!type && form.type?.required, 'actimist.type', `Material type must be selected: ${anyOf(types)}`),
    ...errorIf(
      type && form.type && !types.includes(type),
      'actimist.type',
      `${type} is not offered in ${country.code}. Use ${anyOf(types)}.`,
    ),
    ...errorIf(!region && form.region, 'actimist.region', 'Region must be selected: EAST or WEST'),
    ...errorIf(
      region && form.type && fixedMethod(treatment),
      'actimist.region',
      `${country.code} has its own formula, so leave the region out.`,
    ),
    ...errorIf(!binsSizes?.length, 'actimist.binsSizes', noBinLine),
    ...(binsSizes ?? []).flatMap((line, index) => {
      const path = `actimist.binsSizes.${index}`;
      const missing = Object.keys(shown).filter((key) => !line[key as keyof typeof line]);
      return [
        ...missing.map((key) => ({ field: `${path}.${key}`, message: requiredMessage })),
        ...(shown.averageBushelWeight ? weightErrors(treatment, path, line.averageBushelWeight) : []),
        ...errorIf(
          line.dpaVariety && !shown.dpaVariety,
          `${path}.dpaVariety`,
          'A variety is only for DPA. Leave it out.',
        ),
      ];
    }),
  ];
}

function ecoFogErrors(treatment: Treatment, form: Form): FieldError[] {
  if (!treatment.values.ecoFog) return [];
  const { type, binsSizes, ecoFogRate } = treatment.values.ecoFog;
  const lineErrors = (binsSizes ?? []).flatMap(
    ({ materialType, averageBushelWeight: kg, numberBinsRoom: bins }, index) => {
      const path = `ecoFog.binsSizes.${index}`;
      const blank = kg ? 'numberBinsRoom' : 'averageBushelWeight';
      return [
        ...errorIf(
          !kg !== !bins,
          `${path}.${blank}`,
          'The weight and the number of bins must both be filled, or both be blank.',
        ),
        ...errorIf((kg || bins) && !materialType && !type, `${path}.materialType`, requiredMessage),
        ...weightErrors(treatment, path, kg),
      ];
    },
  );
  const products = filledLines(treatment).map(({ product }) => product);
  const rateErrors = errorIf(form.ecoFogRate && !ecoFogRate, 'ecoFog.ecoFogRate', 'Rate must be selected: LOW or HIGH');
  if (lineErrors.length > 0) return [...lineErrors, ...rateErrors];
  return [
    ...errorIf(products.length === 0, 'ecoFog.binsSizes', 'At least one bin line needs a weight and a number of bins.'),
    ...errorIf(
      products.length > 0 && products.every((each) => each === 'TBZ'),
      'ecoFog.binsSizes',
      'TBZ cannot be chosen alone. Add a line of another product.',
    ),
    ...rateErrors,
    ...errorIf(
      !form.ecoFogRate && ecoFogRate,
      'ecoFog.ecoFogRate',
      'The rate is only for a DPA line with a weight and a number of bins.',
    ),
  ];
}

export function capacityErrors(treatment: Treatment): FieldError[] {
  const { values, room } = treatment;
  if (values.roomCapacityUnit && !values.roomCapacity && values.roomCapacityUnit !== room?.capacityUnit) {
    return [
      { field: 'roomCapacity', message: `Give the capacity in ${values.roomCapacityUnit}, or leave its unit out.` },
    ];
  }
  const unit = capacityNeeded(treatment);
  const capacity = capacityOf(treatment);
  if (!unit) return [];
  if (!capacity) return [{ field: 'roomCapacity', message: `This dose needs the room's capacity in ${unit}.` }];
  const message = `This dose needs the room's capacity in ${unit}. Give roomCapacity with the roomCapacityUnit ${unit.toUpperCase()}.`;
  return errorIf(
    capacity.inTons !== (unit === 'tons'),
    values.roomCapacity ? 'roomCapacityUnit' : 'roomCapacity',
    message,
  );
}

/** What a treatment lacks or must not have, judged by its form. */
export function formErrors(treatment: Treatment, form: Form<TreatmentKey>): FieldError[] {
  return [
    ...presenceErrors(treatment, form),
    ...(form.actimist?.fields ? actimistErrors(treatment, form.actimist.fields) : []),
    ...(form.ecoFog?.fields ? ecoFogErrors(treatment, form.ecoFog.fields) : []),
  ];
}
