import { orderFilters } from '../../api/order-filters.ts';
import type { Sort } from '../../api/paging.ts';
import type { exportFilters } from '../../api/routes/exports.ts';
import type { orderSorts } from '../../api/routes/orders.ts';
import type { InputOf } from '../../domain/fields.ts';
import { type Region, regionName } from '../../domain/master-data/regions.ts';
import { detailFields } from '../../domain/orders/details.ts';
import type { Period } from '../../domain/orders/periods.ts';
import { statuses } from '../../domain/orders/status.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { orders } from '../../resources/orders.ts';
import { joinText } from '../../resources/view.ts';
import { flagsOf } from '../form/command.ts';
import { type FormField, type FormFields, inputOf, textOfValue, type Values, yesNoOrOpen } from '../form/fields.ts';

export type OrderSort = Sort<(typeof orderSorts)[number]>;
export type FilterInput = InputOf<typeof orderFilters>;

/** Whose orders a list shows, in every region and season. The home list has no owner. */
export interface Owner {
  name: string;
  filter: { customerId: number } | { roomId: number } | { ids: number[] };
}

export interface OrderQuery {
  owner?: Owner;
  /** As the filter form holds them, without the blank ones. */
  filters: Values;
  sort: OrderSort;
  /** The one to look in, unless the owner or a filter says otherwise. */
  region: Region | 'all';
}

/** The orders of a summary or an export. */
export interface OrderScope {
  /** A sentence that says which. */
  text: string;
  filter: InputOf<typeof exportFilters>;
  /** The same as flags of `planner exports orders`, if flags can say it. */
  flags?: string[];
}

export const defaultSort: OrderSort = { field: 'applicationScheduledDate', dir: 'desc' };

/** The header of each one's column. */
export const sortLabels: Record<OrderSort['field'], string> = {
  applicationScheduledDate: 'Application',
  number: 'Number',
  status: 'Status',
  type: 'Type',
  soldToName: 'Sold to',
  shipToName: 'Ship to',
};

export const periodLabels: Record<Period, string> = {
  today: 'Today',
  'this-week': 'This week',
  'this-month': 'This month',
  'last-month': 'Last month',
};

export const statusLabels = Object.fromEntries(Object.values(statuses).map(({ word, label }) => [word, label]));
const switchLabels = Object.fromEntries(Object.entries(detailFields).map(([key, { label }]) => [key, label]));

const inForm: Partial<Record<keyof typeof orderFilters, Partial<FormField>>> = {
  status: { labels: statusLabels },
  orderTypes: { label: 'Type' },
  soldTo: { refersTo: 'soldTos', help: undefined },
  shipTo: { refersTo: 'shipTos', help: undefined },
  providers: { refersTo: 'providers', help: undefined },
  crop: { refersTo: 'crops' },
  countries: { refersTo: 'countries', help: undefined },
  applicator: { refersTo: 'users' },
  validator: { refersTo: 'users' },
  additionalInformations: { label: 'Additional information', labels: switchLabels },
  otherProducts: { label: 'Other products', labels: switchLabels },
  emailSent: { ...yesNoOrOpen, help: '"no" gives the completed orders whose checklist was not sent' },
  parentOrderNumber: { label: 'Parent order', help: 'gives the orders that follow it' },
  period: { labels: periodLabels },
  dateField: { label: 'Dates are of', labels: { scheduled: 'the application', completed: 'the completion' } },
  season: { help: `${currentSeason} when left empty` },
};

/** The filters that have a flag, as a form shows them. */
export const filterFields: FormFields = Object.fromEntries(
  Object.entries(orderFilters)
    .filter(([, { flag }]) => flag !== false)
    .map(([key, field]) => [key, { ...field, ...inForm[key as keyof typeof orderFilters] }]),
);

/** As in `planner orders list`, a filter that names a place of its own looks in every region. */
export function scopeOf({ owner, filters, region }: OrderQuery): { region: string; season: string } {
  const isWide = owner || region === 'all' || orders.acrossRegions?.some((key) => key in filters);
  return {
    region: String(filters.region ?? (isWide ? 'all' : regionName(region))),
    season: String(inputOf(undefined, filters.season) ?? (owner ? 'all' : currentSeason)),
  };
}

export function filterOf(query: OrderQuery): FilterInput {
  const given = Object.entries(query.filters).map(([key, value]) => [key, inputOf(filterFields[key], value)]);
  return { ...Object.fromEntries(given), ...scopeOf(query), ...query.owner?.filter };
}

/** The command that lists the same, if flags can say it. */
export function listWords(query: OrderQuery): string[] | undefined {
  const { owner, filters, sort } = query;
  const { region: _, ...others } = filters;
  const flags = flagsOf(filterFields, others, Object.keys(others));
  if (owner || !flags) return undefined;
  const isDefault = sort.field === defaultSort.field && sort.dir === defaultSort.dir;
  const sorted = isDefault ? [] : ['--sort', `${sort.field}:${sort.dir}`];
  return ['orders', 'list', '--region', scopeOf(query).region, ...flags, ...sorted];
}

export function listedScope(query: OrderQuery): OrderScope {
  const { region, season } = scopeOf(query);
  const values = { ...query.filters, region, season };
  // An export's own --type chooses its columns.
  const fields = { ...filterFields, orderTypes: { ...orderFilters.orderTypes, flag: 'order-type' } };
  const parts = [
    query.owner?.name,
    region === 'all' ? 'all regions' : region,
    season === 'all' ? 'all seasons' : `season ${season}`,
    ...filterTexts(query).map(({ label, text }) => `${label}: ${text}`),
  ];
  return {
    text: `Every order of this list, on every page: ${joinText(' · ', ...parts)}.`,
    filter: filterOf(query),
    flags: query.owner ? undefined : flagsOf(fields, values, Object.keys(values)),
  };
}

/** What is filtered, apart from the region and season. */
export function filterTexts({ filters }: OrderQuery): { label: string; text: string }[] {
  return Object.entries(filterFields)
    .filter(([key]) => key in filters && key !== 'region' && key !== 'season')
    .map(([key, field]) => ({ label: field.label, text: textOfValue(field, filters[key]) }));
}
