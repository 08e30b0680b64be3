import { typeOfAccountGroup } from '../../master-data/customers.ts';
import { languageOfSapKey } from '../../master-data/languages.ts';
import type { Note } from '../decision.ts';
import { type Countries, countryOf } from '../sap-fields.ts';
import type { ImportedCustomer } from './record.ts';
import type { CustomerRows } from './sources.ts';

type Kna1Row = CustomerRows['kna1'][number];

export function isOfAnotherGroup({ values: { accountGroup } }: Kna1Row): boolean {
  return !!accountGroup && !typeOfAccountGroup(accountGroup);
}

/** The customer as its KNA1 row leaves it, or nothing when the row does not make a whole one. */
export function withGeneralData(
  before: ImportedCustomer | undefined,
  row: Kna1Row,
  countries: Countries,
  notes: Note[],
): ImportedCustomer | undefined {
  const { values } = row;
  const country = countryOf(row, countries, notes);
  const type = typeOfAccountGroup(values.accountGroup ?? '', before?.type);
  if (!values.number || !values.name || !country || !type) return undefined;

  const optional = (key: 'name2' | 'street' | 'postalCode' | 'city' | 'state' | 'phone' | 'addressNumber') =>
    values[key] === undefined ? (before?.[key] ?? null) : values[key];
  const { enabled, deletionFlag, orderBlock } = blocksOf(row, before);
  return {
    id: before?.id,
    version: before?.version,
    number: values.number,
    name: values.name,
    name2: optional('name2'),
    street: optional('street'),
    postalCode: optional('postalCode'),
    city: optional('city'),
    state: optional('state'),
    countryCode: country.code,
    region: country.region,
    type,
    phone: optional('phone'),
    addressNumber: optional('addressNumber'),
    language: languageOf(row, before?.language ?? null, notes),
    enabled,
    deletionFlag,
    orderBlock,
    code: before?.code ?? null,
    providers: before?.providers ?? [],
    defaultProvider: before?.defaultProvider ?? null,
    seasonPass: before?.seasonPass ?? null,
    seasonPassFrom: before?.seasonPassFrom ?? null,
    seasonPassTo: before?.seasonPassTo ?? null,
    seasonPassProducts: before?.seasonPassProducts ?? [],
  };
}

type Blocks = Pick<ImportedCustomer, 'enabled' | 'deletionFlag' | 'orderBlock'>;

function blocksOf({ values }: Kna1Row, before: Blocks | undefined): Blocks {
  const disabledByHand = before && !before.enabled && !before.deletionFlag && !before.orderBlock;
  if (disabledByHand) return before;
  // Without the column, a flag holds only while the customer is still disabled: a person may have enabled it since.
  const isSet = (key: 'deletionFlag' | 'orderBlock'): boolean =>
    values[key] === undefined ? !!before?.[key] && !before.enabled : values[key] === true;
  const deletionFlag = isSet('deletionFlag');
  const orderBlock = isSet('orderBlock');
  return { enabled: !deletionFlag && !orderBlock, deletionFlag, orderBlock };
}

function languageOf(row: Kna1Row, stored: string | null, notes: Note[]): string | null {
  const key = row.values.language;
  if (!key) return key === null ? null : stored;
  const language = languageOfSapKey(key);
  const message = `The language "${key}" is not one of ours, so the customer's language is left as it is.`;
  if (!language) notes.push({ row, status: 'warning', column: 'language', message });
  return language ?? stored;
}
