import * as field from '../field-kinds.ts';
import { type Field, Problem } from '../fields.ts';
import { detailKeys } from '../orders/details.ts';
import { didYouMean } from '../text.ts';
import { isForBilling, type ReportType } from './types.ts';

// The spec does not show the columns of its exports, so these are ours, and a setting can replace each list.

const soldTo = ['soldToNumber', 'soldTo'] as const;
const shipTo = ['shipToNumber', 'shipTo'] as const;
const place = ['street', 'postalCode', 'city', 'state', 'country'] as const;
const room = ['room', 'volume', 'unit'] as const;
const dose = ['formulation', 'rate', 'materials', 'materialsUsed', 'doseBasis'] as const;
const visits = ['applicationDate', 'applicator', 'validationDate', 'validator', 'completionDate', 'timezone'] as const;
const work = [...soldTo, ...shipTo, ...place, ...room, 'crop', ...dose, ...visits] as const;

/** What an order gives, in the order of the type `all`. */
const orderKeys = [
  ...(['number', 'type', 'status', 'season', 'region', 'plant', 'provider'] as const),
  ...work,
  ...(['language', 'sequence', 'parentOrderNumber', 'specialProcess', 'accountManager', 'seasonPass'] as const),
  ...(['externalOrigin', 'externalId'] as const),
  ...detailKeys,
] as const;

/** What a line of its materials gives. */
const materialKeys = [
  'materialNumber',
  'material',
  'materialType',
  'quantityPlanned',
  'quantityUsed',
  'quantityUnit',
  'quantitySource',
  'batch',
] as const;

export type OrderKey = (typeof orderKeys)[number];
export type MaterialKey = (typeof materialKeys)[number];
export type ColumnKey = OrderKey | MaterialKey;

const used = ['quantityUsed', 'quantityUnit', 'quantitySource', 'batch', 'doseBasis'] as const;

const usualKeys: Record<ReportType, readonly ColumnKey[]> = {
  all: orderKeys,
  syracuse: [
    ...(['number', 'type', 'status', 'season', 'plant', 'provider'] as const),
    ...work,
    ...(['sequence', 'parentOrderNumber', 'customerPO', 'servProviderReference', 'orderNote'] as const),
  ],
  invoicing: [
    ...(['number', 'type', 'status', 'completionDate', 'plant', 'provider'] as const),
    ...soldTo,
    ...shipTo,
    ...(['payerNumber', 'payerName', 'customerPO', 'isFoc', 'approvedBy', 'seasonPass'] as const),
    ...room,
    ...(['crop', 'materialNumber', 'material', 'quantityPlanned'] as const),
    ...used,
  ],
  sap: [
    ...(['number', 'type', 'completionDate', 'plant', 'soldToNumber', 'shipToNumber', 'payerNumber'] as const),
    ...(['customerPO', 'isFoc', 'seasonPass', 'materialNumber', 'material'] as const),
    ...used,
  ],
  ads: [
    ...(['number', 'type', 'status'] as const),
    ...soldTo,
    ...shipTo,
    'country',
    ...room,
    'crop',
    ...dose,
    ...(['applicationDate', 'completionDate', 'timezone', 'freshCloudId'] as const),
  ],
};

export interface ChosenColumn {
  key: ColumnKey;
  /** In place of the usual one. */
  header?: string;
}

const doseKeys: readonly ColumnKey[] = ['rate', 'materials', 'materialsUsed', 'quantityPlanned', 'quantityUsed'];
const mostColumns = 200;
const longestHeader = 100;

export function keysFor(type: ReportType): readonly ColumnKey[] {
  return isForBilling(type) ? [...orderKeys, ...materialKeys] : orderKeys;
}

/** The columns of a type: those of its setting, else the usual ones. */
export function layoutOf(type: ReportType, setting: string | null): ChosenColumn[] {
  const chosen = setting === null ? undefined : readLayout(type, setting);
  return Array.isArray(chosen) ? chosen : usualKeys[type].map((key) => ({ key }));
}

/** `number,soldToNumber=KUNNR` */
function layoutText(columns: ChosenColumn[]): string {
  return columns.map(({ key, header }) => (header ? `${key}=${header}` : key)).join(',');
}

export function layoutField(type: ReportType): Field<string, 'text', false> {
  return field.parsed({ label: `The columns of the ${type} export, if not the usual ones` }, (text) => {
    const columns = readLayout(type, text);
    return columns instanceof Problem ? columns : layoutText(columns);
  });
}

function readLayout(type: ReportType, text: string): ChosenColumn[] | Problem {
  const parts = text.split(/[,\n]/).filter((part) => part.trim() !== '');
  if (parts.length === 0 || parts.length > mostColumns) return new Problem(`Give 1 to ${mostColumns} columns.`);
  const columns: ChosenColumn[] = [];
  for (const part of parts) {
    const column = readColumn(type, part);
    if (column instanceof Problem) return column;
    const title = column.header ?? column.key;
    if (columns.some(({ key, header = key }) => header === title)) return new Problem(`${title} is there twice.`);
    columns.push(column);
  }
  const dosed = columns.find(({ key }) => doseKeys.includes(key));
  const lacksBasis = dosed && !columns.some(({ key }) => key === 'doseBasis');
  return lacksBasis
    ? new Problem(`${dosed.key} shows a dose, so add doseBasis, which tells what it rests on.`)
    : columns;
}

function readColumn(type: ReportType, text: string): ChosenColumn | Problem {
  const [, word = '', header] = (/^([^=]*)(?:=(.*))?$/s.exec(text) ?? []).map((part) => part?.trim());
  const keys = keysFor(type);
  const key = field.lookUp(word, Object.fromEntries(keys.map((known) => [known, known])));
  if (!key) {
    const cause = materialKeys.some((known) => known === word)
      ? `${word} belongs to a material, and the ${type} export has a row an order.`
      : `There is no column "${word.slice(0, longestHeader)}".${didYouMean(word.slice(0, longestHeader), keys)}`;
    return new Problem(`${cause} "planner exports columns --type ${type} --known" lists them.`);
  }
  if (header === undefined) return { key };
  const fits = header !== '' && header.length <= longestHeader && !/\p{Cc}/u.test(header);
  return fits
    ? { key, header }
    : new Problem(`The header of ${key} must be 1 to ${longestHeader} printable characters.`);
}
