import type { FieldError } from '../../errors.ts';
import { requiredMessage } from '../../fields.ts';
import { rateFormulations, type Slot, slots, slotsOf } from '../../master-data/use-rates.ts';
import { type Basis, isUnconfirmed } from '../../materials/calculation.ts';
import { anyOf } from '../../text.ts';
import type { Note } from '../decision.ts';
import type { CatalogueRow, RowKind } from './source.ts';

type Key = keyof CatalogueRow['values'];

const columnsOf: Record<RowKind, { needs: Key[]; may: Key[] }> = {
  material: {
    needs: ['number'],
    may: ['name', 'materialType', 'contentSize', 'unit', 'key', 'enabled', 'formulation'],
  },
  rate: { needs: ['countryCode', 'crop', 'formulation', 'gramsPerM3'], may: ['level'] },
  'variety group': { needs: ['countryCode', 'name'], may: ['crop', 'varieties', 'oz', 'ml'] },
};

/** A value in a column of another kind of row is refused: it may be a dose, or the unit that a dose was meant in. */
export function shapeErrors(row: CatalogueRow): FieldError[] {
  const { kind, basis: _, ...cells } = row.values;
  if (!kind) return [];
  const { needs, may } = columnsOf[kind];
  const filled = Object.entries(cells).flatMap(([key, value]) => (value === null ? [] : [key as Key]));
  const isUnread = (key: Key): boolean => row.problems.some(({ column }) => column === key);
  const errors = [
    ...needs
      .filter((key) => !filled.includes(key) && !isUnread(key))
      .map((field) => ({ field, message: requiredMessage })),
    ...filled
      .filter((key) => !needs.includes(key) && !may.includes(key))
      .map((field) => ({ field, message: `A ${kind} has no such value. Empty the cell, or mend the row's kind.` })),
  ];
  return kind === 'rate' && errors.length + row.problems.length === 0 ? slotErrors(row) : errors;
}

/** A stored material's number with thousands marks would make a second material. */
export function newNumberErrors(number: string): FieldError[] {
  if (!/^\d{1,3}([ .,']\d{3})+$/.test(number)) return [];
  const mend = 'Write only its digits or, if the marks belong to it, add it with "planner materials create".';
  return [{ field: 'number', message: `"${number}" is written like a quantity. ${mend}` }];
}

export function slotOf({ values: { formulation, level } }: CatalogueRow): Slot | undefined {
  return formulation ? slotsOf(formulation).find((slot) => slots[slot].level === (level ?? null)) : undefined;
}

function slotErrors(row: CatalogueRow): FieldError[] {
  const { formulation, level } = row.values;
  if (slotOf(row)) return [];
  if (!rateFormulations.some((each) => each === formulation)) {
    return [{ field: 'formulation', message: `Only ${anyOf(rateFormulations)} has a use rate.` }];
  }
  return [{ field: 'level', message: level ? `${formulation} has one rate, and no level.` : requiredMessage }];
}

/**
 * What a row's Basis does to one of its doses. As by hand, a new number is vouched for and the stored one is not.
 * `catalogue` confirms the stored one too. `sample` enters nothing, so an invented dose never passes for a real one.
 */
export function judgeDose(
  row: CatalogueRow,
  column: 'contentSize' | 'gramsPerM3' | 'oz' | 'ml',
  stored: { dose: string; basis: Basis } | undefined,
): { confirms: boolean; notes: Note[] } {
  const { basis, [column]: dose } = row.values;
  const noting = (status: Note['status'], message: string) => ({
    confirms: false,
    notes: [{ row, status, column, message }],
  });
  if (!dose || dose === '0') return { confirms: false, notes: [] };
  if (dose !== stored?.dose) {
    if (basis !== 'sample') return { confirms: false, notes: [] };
    const mend = 'Check it against the product\'s label, then write "catalogue" in Basis.';
    return noting('rejected', `${dose} would be a new dose, but the row's Basis is "sample". ${mend}`);
  }
  if (basis || !isUnconfirmed(stored.basis)) {
    return { confirms: basis === 'catalogue' && isUnconfirmed(stored.basis), notes: [] };
  }
  return noting(
    'warning',
    `${dose} is the sample's own number, so it stays a sample. To confirm it, write "catalogue" in Basis.`,
  );
}
