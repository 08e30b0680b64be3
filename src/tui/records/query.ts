import type { Sort } from '../../api/paging.ts';
import { type Region, regionName } from '../../domain/master-data/regions.ts';
import { capitalized, kebabCase } from '../../domain/text.ts';
import { flagsOf } from '../form/command.ts';
import { type FormFields, inputOf, textOfValue, type Values, yesNoOrOpen } from '../form/fields.ts';
import type { Row } from '../state/list.ts';
import type { ListDescription } from './description.ts';

type Described = Pick<
  ListDescription<Row>,
  'filters' | 'find' | 'acrossRegions' | 'defaultSort' | 'command' | 'listVerb'
>;

export interface Query {
  /** As the filter form holds them, without the blank ones. */
  filters: Values;
  /** The quick text. */
  text: string;
  sort: Sort;
  /** The one to look in, unless a filter says otherwise. */
  region: Region | 'all';
}

/** The filters that have a flag. */
export function filterFields({ filters }: Described): FormFields {
  const shown = Object.entries(filters).filter(([, { flag }]) => flag !== false);
  return Object.fromEntries(
    shown.map(([key, field]) => [key, { ...field, ...(field.wire === 'boolean' && yesNoOrOpen) }]),
  );
}

/** As in a `list` command, a filter that names a place of its own looks in every region. */
export function valuesOf(described: Described, { filters, text, region }: Query): Values {
  const given = Object.entries({ ...filters, ...(text && described.find?.(text)) }).map(([key, value]) => [
    key,
    described.filters[key]?.wire === 'boolean' ? String(value) === 'true' : value,
  ]);
  const values: Values = Object.fromEntries(given);
  if (!('region' in described.filters)) return values;
  const isWide = region === 'all' || described.acrossRegions?.some((key) => key in values);
  return { region: isWide ? 'all' : regionName(region), ...values };
}

export function filterInput(filters: FormFields, values: Values): Values {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, inputOf(filters[key], value)]));
}

export function filterOf(described: Described, query: Query): Values {
  return filterInput(described.filters, valuesOf(described, query));
}

export function filterFlags(described: Described, query: Query): string[] | undefined {
  const values = valuesOf(described, query);
  const keys = Object.keys(values);
  return keys.every((key) => key in described.filters) ? flagsOf(described.filters, values, keys) : undefined;
}

/** The command that lists the same, if flags can say it. */
export function listWords(described: Described, query: Query): string[] | undefined {
  const { command, listVerb = 'list', defaultSort } = described;
  const { field, dir } = query.sort;
  const flags = filterFlags(described, query);
  const sorted = field === defaultSort.field && dir === defaultSort.dir ? [] : ['--sort', `${field}:${dir}`];
  return command && flags ? [...command.split(' '), listVerb, ...flags, ...sorted] : undefined;
}

/** What is filtered, apart from the region, which the title names. */
export function filterTexts(described: Described, { filters }: Query): { label: string; text: string }[] {
  return Object.entries(filterFields(described))
    .filter(([key]) => key in filters && key !== 'region')
    .map(([key, field]) => ({ label: field.label, text: textOfValue(field, filters[key]) }));
}

/** The header of the column that a sort orders by, or else the sort in words. */
export function sortLabel<Item extends Row>({ columns }: ListDescription<Item>, field: string): string {
  return columns.find(({ sort }) => sort === field)?.header ?? capitalized(kebabCase(field).replaceAll('-', ' '));
}
