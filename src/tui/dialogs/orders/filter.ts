import { can } from '../../../domain/access/rights.ts';
import { regionName, regions } from '../../../domain/master-data/regions.ts';
import type { Candidate } from '../../../resources/pickers.ts';
import { type FormField, listOf, type Values, withoutBlanks } from '../../form/fields.ts';
import { formDialog } from '../../form/layers.tsx';
import type { Dialog } from '../../shell/layers.ts';
import type { Shell } from '../../shell/shell.ts';
import {
  filterFields,
  filterOf,
  type OrderQuery,
  periodLabels,
  scopeOf,
  sortLabels,
  statusLabels,
} from '../../state/order-query.ts';
import { type Choice, choiceDialog } from '../choice.ts';
import { sortDialog } from '../sort.ts';
import { seasonsLike } from './forms.ts';

export type Requery = (change: Partial<Pick<OrderQuery, 'filters' | 'sort'>>) => Promise<void>;

const days = ['applicationScheduledFrom', 'applicationScheduledTo'];
const layout = {
  Customer: ['customer', 'soldTo', 'shipTo', 'room', 'countries'],
  Order: ['status', 'orderTypes', 'crop'],
  When: ['period', ...days, 'dateField', 'season'],
  Who: ['providers', 'applicator', 'validator', 'accountManagers', 'region'],
  More: ['specialProcess', 'additionalInformations', 'otherProducts', 'emailSent', 'externalId', 'parentOrderNumber'],
};

/** Every filter that the role has. Enter applies them from any field. */
export function filterDialog(shell: Shell, query: OrderQuery, requery: Requery, focus?: string): Dialog {
  const { api, account } = shell.session;
  const queryOf = (values: Values): OrderQuery => ({ ...query, filters: withoutBlanks(values) });
  const seasons = async (text: string): Promise<Candidate[]> => [
    ...(await seasonsLike(shell, text)),
    ...('all seasons'.includes(text.toLowerCase()) ? [{ label: 'all seasons', reference: 'all' }] : []),
  ];
  const looksInNorthAmerica = (values: Values): boolean =>
    can(account.role, 'menu.region')
      ? ['all', regionName(regions.NAR)].includes(scopeOf(queryOf(values)).region)
      : account.region === regions.NAR;
  const own = (values: Values): Record<string, Partial<FormField> | false> => ({
    season: { pick: seasons },
    accountManagers: can(account.role, 'accountManagers.list') ? { refersTo: 'accountManagers', help: undefined } : {},
    region: can(account.role, 'menu.region') && {},
    emailSent: can(account.role, 'admin') && {},
    otherProducts: ('otherProducts' in query.filters || looksInNorthAmerica(values)) && {},
  });

  return formDialog(shell, {
    title: 'Filter the orders',
    verb: 'apply',
    disposable: true,
    focus,
    values: query.filters,
    sections(values) {
      const changes = own(values);
      const fieldOf = (key: string): [string, FormField][] => {
        const [field, change] = [filterFields[key], changes[key]];
        return field && change !== false ? [[key, { ...field, ...change, submits: true }]] : [];
      };
      return Object.entries(layout).map(([title, keys]) => ({
        title,
        fields: Object.fromEntries(keys.flatMap(fieldOf)),
      }));
    },
    edited(path, model) {
      const rivals = path === 'period' ? days : days.includes(path) ? ['period'] : [];
      for (const key of rivals) model.set(key, undefined);
    },
    // Tried first, so that a name that the service does not know is refused beside its field.
    send: (_, { model }) => api.orders.page({ ...filterOf(queryOf(model.values)), pageSize: 1, total: 'none' }),
    sent: (_, { model }) => requery({ filters: model.values }),
  });
}

export function statusFilterDialog(shell: Shell, { filters }: OrderQuery, requery: Requery): Dialog {
  const held = listOf(filters.status).join();
  const choices = Object.entries({ '': 'Any status', ...statusLabels }).map(
    ([word, label]): Choice => ({
      label,
      current: word === held,
      take: () => requery({ filters: { ...filters, status: listOf(word) } }),
    }),
  );
  return choiceDialog(shell, 'Status', choices, { seeks: true });
}

export function periodDialog(shell: Shell, query: OrderQuery, requery: Requery): Dialog {
  const { applicationScheduledFrom: from, applicationScheduledTo: to, ...others } = query.filters;
  const isCustom = Boolean(from || to);
  const presets = Object.entries({ '': 'Any day', ...periodLabels }).map(
    ([period, label]): Choice => ({
      label,
      current: !isCustom && period === (others.period ?? ''),
      take: () => requery({ filters: { ...others, period } }),
    }),
  );
  const custom = (): void => shell.showDialog(filterDialog(shell, query, requery, days[0]));
  const choices = [...presets, { label: 'Custom…', current: isCustom, take: custom }];
  return choiceDialog(shell, 'Period', choices, { seeks: true });
}

export function orderSortDialog(shell: Shell, query: OrderQuery, requery: Requery): Dialog {
  return sortDialog(shell, {
    labels: sortLabels,
    current: query.sort,
    descending: ['applicationScheduledDate', 'number'],
    take: (sort) => requery({ sort }),
  });
}
