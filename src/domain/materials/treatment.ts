import type { FieldError } from '../errors.ts';
import { actimist } from './actimist.ts';
import { checkMaterials } from './by-hand.ts';
import type { Calculation, MaterialLine } from './calculation.ts';
import { type Catalogue, chooseRate, type UseRate } from './catalogue.ts';
import { dpa } from './dpa.ts';
import { ecoFog } from './ecofog.ts';
import type { Formulation, Level } from './formulations.ts';
import { type Calculator, calculatorsOf, materialTypesOf, programmes } from './programmes.ts';
import { smartFresh } from './smartfresh.ts';
import type { Treatment } from './treatment-fields.ts';
import { smartFreshRates, treatmentForm } from './treatment-form.ts';
import { capacityErrors, formErrors } from './treatment-rules.ts';
import { Worksheet } from './worksheet.ts';
import { xedathane } from './xedathane.ts';

export interface Dosed {
  formulation: Formulation | null;
  level: Level | null;
  /** What is recommended. Null while any of its inputs is missing or wrong. */
  calculation: Calculation | null;
  /** What was entered by hand. */
  edited: MaterialLine[] | null;
  errors: FieldError[];
}

function rateOf({ type, country, crop, values }: Treatment, catalogue: Catalogue): UseRate | FieldError | undefined {
  if (programmes[type].calculator !== 'smartFresh' || !crop || !values.formulation) return undefined;
  const choice = {
    formulation: values.formulation,
    level: values.rate ?? null,
    place: `${crop.name} in ${country.code}`,
  };
  return chooseRate(smartFreshRates(catalogue), choice);
}

function work(treatment: Treatment, catalogue: Catalogue, rate: UseRate | undefined): Worksheet {
  const { room, country, values } = treatment;
  const sheet = new Worksheet(catalogue);
  const run: Record<Calculator, () => unknown> = {
    smartFresh: () => room && rate && smartFresh(sheet, room, rate, country.code),
    actimist: () => values.actimist && actimist(sheet, treatment),
    dpa: () => values.actimist && dpa(sheet, treatment, catalogue.varietyGroups),
    ecoFog: () => ecoFog(sheet, treatment),
    xedathane: () => xedathane(sheet, treatment),
  };
  for (const calculator of calculatorsOf(treatment)) run[calculator]();
  return sheet;
}

/**
 * Checks a treatment and calculates its materials. An order gets no calculation until it has a room and a crop, and
 * reports their absence itself. A `standalone` calculation goes on without them where its formula can.
 */
export function calculate(treatment: Treatment, catalogue: Catalogue, { standalone = false } = {}): Dosed {
  const { type, country, crop, room, values } = treatment;
  const programme = programmes[type];
  const form = treatmentForm(treatment, catalogue);
  const chosen = rateOf(treatment, catalogue);
  const rate = chosen && 'basis' in chosen ? chosen : undefined;
  const errors = [
    ...formErrors(treatment, form),
    ...(chosen && 'message' in chosen ? [chosen] : []),
    ...(form.roomCapacity && (room || standalone) ? capacityErrors(treatment) : []),
  ];
  const isReady = (standalone || (room && crop)) && errors.every(({ field }) => field === 'materials');
  const sheet = isReady ? work(treatment, catalogue, rate) : undefined;
  const byHand = checkMaterials(values.materials ?? [], catalogue.materials, {
    countryCode: country.code,
    needsBatches: Boolean(programme.needsBatches),
    types: materialTypesOf(treatment),
  });
  return {
    formulation: programme.formulation ?? (form.formulation ? (values.formulation ?? null) : null),
    level: rate?.level ?? (form.ecoFog?.fields?.ecoFogRate ? (values.ecoFog?.ecoFogRate ?? null) : null),
    calculation: sheet?.result() ?? null,
    edited: byHand.lines.length > 0 ? byHand.lines : null,
    errors: [...errors, ...(sheet?.errors ?? []), ...byHand.errors],
  };
}
