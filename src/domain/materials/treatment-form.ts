import { fixedMethod, methodOf, productsOnOffer } from './actimist.ts';
import { binsOnOffer } from './bins.ts';
import type { Catalogue, UseRate } from './catalogue.ts';
import { varietiesOnOffer } from './dpa.ts';
import { filledLines } from './ecofog.ts';
import { levels } from './formulations.ts';
import { calculatorsOf, programmes } from './programmes.ts';
import { type Treatment, type TreatmentKey, treatmentFields } from './treatment-fields.ts';

export interface Shown {
  required: boolean;
  /** Narrower than the field's own. */
  choices?: readonly string[];
  /** Which keys a group, or each of its rows, shows. */
  fields?: Form;
}
export type Form<Key extends string = string> = Partial<Record<Key, Shown>>;

const required: Shown = { required: true };
const optional: Shown = { required: false };

export function smartFreshRates({ rates }: Catalogue): UseRate[] {
  return rates.filter(({ formulation }) => formulation !== 'XEDATHANE' && formulation !== 'ECOFOG');
}

function smartFreshForm({ type, room, values }: Treatment, catalogue: Catalogue): Form<TreatmentKey> {
  const rates = smartFreshRates(catalogue);
  const offered = levels.filter((level) =>
    rates.some((rate) => rate.formulation === values.formulation && rate.level === level),
  );
  return {
    formulation: {
      required: type === 'SMARTFRESH' || (type === 'FRESHSTART' && room !== null),
      choices: [...new Set(rates.map(({ formulation }) => formulation))],
    },
    ...(offered.length > 1 && { rate: { required: true, choices: offered } }),
  };
}

function binWeight({ country, crop }: Treatment, isRequired: boolean): Shown {
  const choices = [...new Set(binsOnOffer(country.code, crop?.name).map(({ kg }) => kg))];
  return { required: isRequired, ...(choices.length > 0 && { choices }) };
}

function actimistForm(treatment: Treatment, catalogue: Catalogue): Form {
  const calculators = calculatorsOf(treatment);
  const mists = calculators.includes('actimist');
  const fixed = fixedMethod(treatment);
  const line: Form = {
    ...(mists &&
      methodOf(treatment) === 'EAST' && { averageBushelWeight: binWeight(treatment, true), bushelsPerBin: required }),
    numberBinsRoom: required,
    ...(calculators.includes('dpa') && {
      dpaVariety: { required: true, choices: varietiesOnOffer(catalogue.varietyGroups) },
    }),
  };
  return {
    ...(mists && { type: { required: fixed !== 'CL_AR', choices: productsOnOffer(treatment) } }),
    ...(mists && !fixed && { region: required }),
    binsSizes: { required: true, fields: line },
  };
}

function ecoFogForm(treatment: Treatment): Form {
  const line: Form = {
    materialType: { required: !treatment.values.ecoFog?.type },
    averageBushelWeight: binWeight(treatment, false),
    label: optional,
    numberBinsRoom: optional,
    rate: optional,
  };
  return {
    type: optional,
    binsSizes: { required: true, fields: line },
    ...(filledLines(treatment).some(({ product }) => product === 'DPA') && { ecoFogRate: required }),
  };
}

/** The unit in which a calculator needs the room's capacity, if one does. */
export function capacityNeeded(treatment: Treatment): 'tons' | 'bins' | undefined {
  const calculators = calculatorsOf(treatment);
  if (calculators.includes('xedathane') && treatment.values.xedathaneCapacityNotUsed) return 'tons';
  const mists = treatment.type === 'ACTIMIST' || (calculators.includes('actimist') && treatment.values.actimist);
  return mists && ['WEST', 'AU'].includes(methodOf(treatment) ?? '') ? 'bins' : undefined;
}

/** The fields that an order shows, given what is entered so far. */
export function treatmentForm(treatment: Treatment, catalogue: Catalogue): Form<TreatmentKey> {
  const { type, values, room, hasApplicator } = treatment;
  const calculators = calculatorsOf(treatment);
  const { calculator, needsBatches } = programmes[type];
  const form: Form<TreatmentKey> = calculator === 'smartFresh' ? smartFreshForm(treatment, catalogue) : {};
  if (calculators.includes('actimist') || calculators.includes('dpa')) {
    form.actimist = { required: type === 'ACTIMIST' || type === 'DPA', fields: actimistForm(treatment, catalogue) };
  }
  if (calculator === 'ecoFog') form.ecoFog = { required: true, fields: ecoFogForm(treatment) };
  if (calculator === 'xedathane') {
    Object.assign(form, {
      xedathaneRate: required,
      xedathaneEstimatedTons: required,
      xedathaneCapacityNotUsed: optional,
    });
    if (values.xedathaneCapacityNotUsed) form.xedathanePercentageToBeUsed = required;
  }
  if (calculators.length > 0) {
    const unit = capacityNeeded(treatment);
    const roomHasIt = room?.capacity && (room.capacityUnit === 'TONS') === (unit === 'tons');
    const isNeeded = unit !== undefined && !roomHasIt;
    const choices = treatmentFields.roomCapacityUnit.choices?.filter(
      (each) => !unit || (each === 'TONS') === (unit === 'tons'),
    );
    form.roomCapacity = { required: isNeeded };
    form.roomCapacityUnit = { required: isNeeded && (unit === 'tons' || room?.capacityUnit === 'TONS'), choices };
  }
  if (type === 'HARVISTA' || type === 'HARVISTA_SELF_APPLICATION') form.harvistaType = optional;
  form.materials = {
    required: type === 'SMARTFRESH_SELF_APPLICATION' && !hasApplicator,
    fields: { material: required, quantity: required, batchNumber: { required: Boolean(needsBatches) } },
  };
  return form;
}
