import { exactDecimal } from '../../exponents.ts';
import * as field from '../../field-kinds.ts';
import { type Field, type Fields, Problem, type ValuesOf } from '../../fields.ts';
import { binWeightField } from '../../materials/bins.ts';
import * as nested from '../../nested-fields.ts';
import { orderFields } from '../../orders/input.ts';
import { type StatusCode, statusCodes, statuses, statusLabel } from '../../orders/status.ts';
import { digitsCell } from '../digits-cell.ts';
import { examples } from '../sap-fields.ts';
import { type Column, column, type RowOf } from '../source.ts';
import { flatFields } from './nested.ts';

/** The word of a filter, except that 4 has its own: here `completed` must mean one status. */
export function statusWord(code: number): string {
  if (code === statuses.completedOnDevice.code) return 'completed-device';
  return Object.values(statuses).find((status) => status.code === code)?.word ?? String(code);
}

const statusWords = statusCodes.map(statusWord);
const codesByName: Record<string, StatusCode> = Object.fromEntries(
  statusCodes.flatMap((code) => [code, statusWord(code), statusLabel(code)].map((name) => [name, code])),
);

/** What the workspace keeps about an order, beside its input. Only a past order brings its own. */
export const stateFields = {
  status: field.parsed(
    { label: 'Status', choices: statusWords },
    (word) => field.lookUp(word, codesByName) ?? field.notOneOf(word, statusWords),
  ),
  season: field.text({ label: 'Season' }),
  completedDate: field.text({ label: 'Completion date', placeholder: 'WHEN' }),
  materialsUsed: { ...orderFields.materials, label: 'Materials used' },
};

const { materialsUsed, ...plainState } = stateFields;
const { type, actimist, ecoFog, materials, ...plainInput } = orderFields;
const nestedFields = { actimist, ecoFog, materials, materialsUsed };

/** All that a row can say, in the order of a sheet. */
export const sheetFields = {
  // Leaves the counter room for the orders that follow the highest.
  number: field.integer({ label: 'Order number', min: 1, max: 999_999_999 }),
  version: field.integer({ label: 'Version', min: 1 }),
  ...plainState,
  type: { ...type, required: false },
  ...plainInput,
  ...nestedFields,
};
export type SheetValues = ValuesOf<typeof sheetFields>;
export type SheetKey = keyof typeof sheetFields;

const sapNumbered: Field['refersTo'][] = ['soldTos', 'shipTos', 'providers', 'accountManagers'];

/** A cell holds the JSON text of a list, where a JSON file has the list itself. */
function readCell(own: Field, raw: unknown): unknown {
  const text = String(raw);
  if (sapNumbered.includes(own.refersTo)) return digitsCell(own).read(raw);
  // A bin may be named instead of weighed, so its column is not one of numbers, which would have done this.
  if (own.label === binWeightField.label) return own.read(exactDecimal(text) ?? text.normalize('NFKC'));
  if (!own.many || !/^\[\s*(["\d].*)?\]$/s.test(text)) return own.read(raw);
  const list = nested.group({ list: own }, { label: own.label }).read(`{"list": ${text}}`);
  return list instanceof Problem ? own.read(raw) : list.list;
}

function cellsOf({ placeholder, wire, label }: Field): Column['cells'] {
  if (placeholder === 'WHEN') return 'datetime';
  if (placeholder === 'DATE') return 'date';
  return wire === 'number' && label !== binWeightField.label ? 'number' : undefined;
}

function columnsOf(fields: Fields, inTemplate: (key: string) => boolean): Record<string, Column> {
  return Object.fromEntries(
    Object.entries(fields).map(([key, own]) => {
      const read = (raw: unknown): unknown => readCell(own, raw);
      const labels = key.includes('.') || field.lookUp(key, { [own.label]: true }) ? [key] : [key, own.label];
      const declared = column({ ...own, required: false, read }, labels, { cells: cellsOf(own) });
      return [key, inTemplate(key) ? declared : { ...declared, unlisted: true }];
    }),
  );
}

/** Another way to name a type, which the column `type` does already. */
export const typeSwitches = ['selfApplication', 'isHarvistaMaintenance'];
const usualColumns = flatFields(sheetFields, (list) => (list === 'materialsUsed' ? 1 : 2));

export const orderSheet = {
  fileName: 'orders.xlsx',
  anyName: true,
  columns: {
    ...columnsOf(flatFields(sheetFields), (key) => key in usualColumns && !typeSwitches.includes(key)),
    ...columnsOf(nestedFields, () => false),
  },
  example: {
    type: 'SMARTFRESH',
    soldTo: examples.customer,
    room: 'Example room',
    crop: 'APPLE',
    applicationDate: '2026-09-14 08:00',
    externalId: 'EXAMPLE-1',
    formulation: 'POUCHES',
    rate: 'HIGH',
    orderNote: 'Gate 2',
  },
};
export type OrderRow = RowOf<typeof orderSheet>;
