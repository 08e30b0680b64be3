import type { Moment } from '../../days.ts';
import type { FieldError } from '../../errors.ts';
import { Problem, requiredMessage } from '../../fields.ts';
import { checkMaterials } from '../../materials/by-hand.ts';
import type { MaterialLine } from '../../materials/calculation.ts';
import type { Catalogue, Material } from '../../materials/catalogue.ts';
import { programmes } from '../../materials/programmes.ts';
import type { Dosed } from '../../materials/treatment.ts';
import type { MaterialLineValues, Treatment } from '../../materials/treatment-fields.ts';
import { readMoment } from '../../orders/appointment.ts';
import { type Drafted, draftOrder } from '../../orders/form.ts';
import type { OrderValues } from '../../orders/input.ts';
import type { Assignee, OrderCustomer, OrderRecords } from '../../orders/order.ts';
import { isClosed } from '../../orders/read-only.ts';
import { statuses } from '../../orders/status.ts';
import { currentSeason, flagsOfRegion } from '../../orders/types.ts';
import { type SheetValues, statusWord } from './sheet.ts';

interface PastOrder extends Drafted {
  completed: Moment | null;
  used: MaterialLine[] | null;
}

/** What a new order would take by default. A past order has only what its row tells. */
export const nothingAssumed: OrderValues = {
  validationDate: null,
  accountManager: null,
  sequence: null,
  contactFirstname: null,
  payerName: null,
};

/** Who is enabled, who works for whom and what a country offers all change, so today's state refuses no past order. */
function asThen(records: OrderRecords): OrderRecords {
  const { provider, soldTo, shipTo, country, room, applicator, validator, accountManager } = records;
  const customer = (now: OrderCustomer | null): OrderCustomer | null =>
    now && { ...now, enabled: true, providerIds: [] };
  const person = (now: Assignee | null): Assignee | null =>
    now && { ...now, enabled: true, role: 'applicator', providerIds: provider ? [provider.id] : [] };
  return {
    ...records,
    soldTo: customer(soldTo),
    shipTo: customer(shipTo),
    country: country && { ...country, flags: [...country.flags, ...flagsOfRegion(country.region)] },
    room: room && { ...room, enabled: true },
    applicator: person(applicator),
    validator: person(validator),
    accountManager: accountManager && { ...accountManager, enabled: true },
  };
}

function linesOf(
  entered: MaterialLineValues[] | null | undefined,
  materials: Material[],
  countryCode: string,
): { lines: MaterialLine[] | null; errors: FieldError[] } {
  if (!entered?.length) return { lines: null, errors: [] };
  // None is asked for, but with them a material may come twice.
  const needsBatches = entered.every(({ batchNumber }) => batchNumber);
  return checkMaterials(entered, materials, { countryCode, needsBatches });
}

/** Stands in for the calculators: the dose is what was told. */
function asTold({ type, country, values }: Treatment, { materials }: Catalogue): Dosed {
  const { lines: edited, errors } = linesOf(values.materials, materials, country.code);
  const formulation = programmes[type].formulation ?? values.formulation ?? null;
  const level = (formulation === 'ECOFOG' ? values.ecoFog?.ecoFogRate : values.rate) ?? null;
  const lacksFormulation = values.rate && !formulation;
  const missing = lacksFormulation ? [{ field: 'formulation', message: 'Formulation must be selected' }] : [];
  return { formulation, level, calculation: null, edited, errors: [...missing, ...errors] };
}

function stateErrors({ number, type, status, season, completedDate, materialsUsed }: SheetValues): FieldError[] {
  const required = Object.entries({ number, type, status }).filter(([, value]) => (value ?? null) === null);
  const ended = Object.entries({ season: season !== currentSeason && season, completedDate, materialsUsed });
  const isOpen = typeof status === 'number' && !isClosed(status);
  const message = `An order that is ${statusWord(status ?? 0)} has not ended. Empty this, or mend the status.`;
  return [
    ...required.map(([field]) => ({ field, message: requiredMessage })),
    ...ended.flatMap(([field, value]) => (isOpen && value ? { field, message } : [])),
  ];
}

/** An order that was made elsewhere, under the rules of a new one. `materials` are all of them, disabled or not. */
export function draftPast(values: SheetValues, records: OrderRecords, materials: Material[]): PastOrder {
  const catalogue = { materials, rates: [], varietyGroups: [], confirmed: {} };
  const { order, errors } = draftOrder(values, asThen(records), catalogue, statuses.created.code, asTold);
  const completed = values.completedDate ? readMoment(values.completedDate, order.timezone) : null;
  const used = linesOf(order.country && values.materialsUsed, materials, order.country?.code ?? '');
  return {
    order,
    completed: completed instanceof Problem ? null : completed,
    used: used.lines,
    errors: [
      ...stateErrors(values),
      ...errors,
      ...(completed instanceof Problem ? [{ field: 'completedDate', message: completed.message }] : []),
      ...used.errors.map(({ field, message }) => ({ field: field.replace('materials', 'materialsUsed'), message })),
    ],
  };
}

/** The items with each after its parent. Of a circle, one comes before its parent all the same. */
export function parentsFirst<Item>(items: Item[], parentOf: (item: Item) => Item | undefined): Item[] {
  const seen = new Set<Item>();
  return items.flatMap((item) => {
    const line: Item[] = [];
    for (let next: Item | undefined = item; next && !seen.has(next); next = parentOf(next)) {
      seen.add(next);
      line.push(next);
    }
    return line.reverse();
  });
}
