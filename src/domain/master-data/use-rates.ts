import type { FieldError } from '../errors.ts';
import * as field from '../field-kinds.ts';
import { type Field, Problem, type Reference } from '../fields.ts';
import { type Formulation, formulationField, type Level } from '../materials/formulations.ts';
import { quantity } from '../materials/quantity.ts';

/** The formulations that are dosed by the cubic metre, each with the spec's flag for it. */
export const formulationFlags = {
  POUCHES: 'pouches',
  PROTABS_YELLOW: 'protabsYellow',
  PROTABS_PINK: 'protabsPink',
  SMARTTABS: 'smarttabs',
} as const satisfies Partial<Record<Formulation, string>>;
export type RateFormulation = keyof typeof formulationFlags;
type FormulationFlag = (typeof formulationFlags)[RateFormulation];
export const rateFormulations = Object.keys(formulationFlags) as RateFormulation[];

/** Where a crop in a country holds a rate item, by the spec's names. */
export const slots = {
  pouchesLow: { formulation: 'POUCHES', level: 'LOW', flag: 'pouches-low' },
  pouchesMedium: { formulation: 'POUCHES', level: 'MEDIUM', flag: 'pouches-medium' },
  pouchesHigh: { formulation: 'POUCHES', level: 'HIGH', flag: 'pouches-high' },
  yellowProTabsLow: { formulation: 'PROTABS_YELLOW', level: 'LOW', flag: 'yellow-low' },
  yellowProTabsMedium: { formulation: 'PROTABS_YELLOW', level: 'MEDIUM', flag: 'yellow-medium' },
  yellowProTabsHigh: { formulation: 'PROTABS_YELLOW', level: 'HIGH', flag: 'yellow-high' },
  pinkProTabsLow: { formulation: 'PROTABS_PINK', level: 'LOW', flag: 'pink-low' },
  pinkProTabsMedium: { formulation: 'PROTABS_PINK', level: 'MEDIUM', flag: 'pink-medium' },
  pinkProTabsHigh: { formulation: 'PROTABS_PINK', level: 'HIGH', flag: 'pink-high' },
  cropCountrySmartTab: { formulation: 'SMARTTABS', level: null, flag: 'smarttabs-rate' },
} as const satisfies Record<string, { formulation: RateFormulation; level: Level | null; flag: string }>;
export type Slot = keyof typeof slots;
export const slotNames = Object.keys(slots) as Slot[];

export function slotsOf(formulation: Formulation): Slot[] {
  return slotNames.filter((slot) => slots[slot].formulation === formulation);
}

export function slotLabel(slot: Slot): string {
  return [slots[slot].formulation, slots[slot].level].filter(Boolean).join(' ');
}

export function bySlot<Value>(make: (slot: Slot) => Value): Record<Slot, Value> {
  return Object.fromEntries(slotNames.map((slot) => [slot, make(slot)])) as Record<Slot, Value>;
}

export function byFormulationFlag<Value>(
  make: (formulation: RateFormulation) => Value,
): Record<FormulationFlag, Value> {
  const entries = rateFormulations.map((formulation) => [formulationFlags[formulation], make(formulation)]);
  return Object.fromEntries(entries) as Record<FormulationFlag, Value>;
}

const doseField = quantity({ label: 'Dose', help: 'grams of product a cubic metre', places: 6, max: 100 });

/** The name of an item that was given only its dose. */
export function nameOfDose(gramsPerM3: string): string {
  return `${gramsPerM3} g/m³`;
}

/** The number of a text such as `0.07` or `0.07 g/m3`. */
export function doseIn(text: string): string | undefined {
  return /^(-?[\d.,]+) *(?:g\/m[3³])?$/i.exec(text)?.[1];
}

export const rateFormulationField = field.parsed<RateFormulation>(
  { label: 'Formulation', placeholder: 'NAME', choices: rateFormulations },
  (word) => {
    const read = formulationField.read(word);
    return rateFormulations.find((each) => each === read) ?? field.notOneOf(word, rateFormulations);
  },
);

export const rateItemFields = {
  formulation: { ...rateFormulationField, required: true },
  gramsPerM3: { ...doseField, required: true },
  name: field.text({ label: 'Name', help: 'its dose by default' }),
};

/** An item, a dose, or an item with the dose that it is believed to have. */
export type RateChoice = { item: Reference; dose?: string } | { item?: undefined; dose: string };

function readChoice(raw: unknown): RateChoice | Problem {
  if (typeof raw === 'object' && raw !== null) return readItem(raw);
  const text = String(raw).trim();
  // "1" could be the item 1 or a gram a cubic metre, twenty times a usual dose.
  if (/^\d+$/.test(text)) return new Problem(`Write ${text}g/m3 for a dose, or {"id": ${text}} for an item.`);
  const item = field.idInText(text);
  if (item) return { item };
  const number = doseIn(text);
  const dose = number === undefined ? undefined : doseField.read(number);
  return dose instanceof Problem ? dose : dose ? { dose } : { item: text };
}

function readItem({ id, gramsPerM3 }: { id?: unknown; gramsPerM3?: unknown }): RateChoice | Problem {
  const wrong = new Problem('Give a dose, the name of an item, or {"id": ...}.');
  if (typeof gramsPerM3 === 'object') return wrong;
  const dose = gramsPerM3 === undefined ? undefined : doseField.read(gramsPerM3);
  if (dose instanceof Problem) return dose;
  if (id === undefined) return dose ? { dose } : wrong;
  const isId = typeof id === 'number' && Number.isInteger(id) && Math.abs(id) <= field.largestInteger;
  return isId ? { item: { id }, dose } : wrong;
}

export const useRateFields = {
  ...bySlot(
    (slot): Field<RateChoice, 'json', false> => ({
      label: slotLabel(slot),
      help: "g/m³, or an item's name",
      flag: slots[slot].flag,
      placeholder: 'DOSE',
      refersTo: 'rateItems',
      wire: 'json',
      many: false,
      read: readChoice,
    }),
  ),
  ...byFormulationFlag((formulation) =>
    field.boolean({ label: `Offer ${formulation}`, help: 'false clears its rates' }),
  ),
};

/** The id of the item in each slot. */
export type Picks = Partial<Record<Slot, number | null>>;

/**
 * The items after an edit. The levels of a formulation hold different items: choosing one that another level keeps
 * clears that level, and choosing one for two levels at once is refused.
 */
export function settlePicks(
  before: Picks,
  sent: Picks,
  flags: Partial<Record<FormulationFlag, boolean | null>>,
): { picks: Picks; errors: FieldError[] } {
  const picks: Picks = { ...before, ...sent };
  const errors: FieldError[] = [];
  for (const formulation of rateFormulations) {
    const own = slotsOf(formulation);
    const flag = formulationFlags[formulation];
    for (const slot of own) {
      const rival = picks[slot] && own.find((other) => other !== slot && sent[other] === picks[slot]);
      if (!rival) continue;
      if (!sent[slot]) picks[slot] = null;
      else errors.push({ field: slot, message: `Is already selected for ${slots[rival].level}. Levels must differ.` });
    }
    if (flags[flag] === false) {
      const chosen = own.find((slot) => sent[slot] && sent[slot] !== before[slot]);
      if (chosen) errors.push({ field: flag, message: `It cannot be false while ${chosen} is given a rate.` });
      for (const slot of own) picks[slot] = null;
    } else if (flags[flag] && !own.some((slot) => picks[slot] || before[slot])) {
      errors.push({ field: flag, message: `To offer ${formulation}, give it a rate.` });
    }
  }
  return { picks, errors };
}

/** What is allowed, yet more likely a slip: a level that lost its item to another, and levels that do not rise. */
export function rateWarnings(
  after: Record<Slot, { id: number; gramsPerM3: number } | null>,
  before?: Record<Slot, { id: number } | null>,
): string[] {
  return rateFormulations.flatMap((formulation) => {
    const own = slotsOf(formulation);
    const moved = own.filter((slot) => {
      const old = before?.[slot];
      return old && !after[slot] && own.some((other) => after[other]?.id === old.id);
    });
    const doses = own.flatMap((slot) => after[slot]?.gramsPerM3 ?? []);
    const falls = doses.some((dose, index) => dose <= (doses[index - 1] ?? 0));
    return [
      ...moved.map((slot) => `${slotLabel(slot)} is now empty, since its item went to another level.`),
      ...(falls ? [`The doses of ${formulation} do not rise with the level: ${doses.join(', ')} g/m³.`] : []),
    ];
  });
}
