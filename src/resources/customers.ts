import { type Customer, customer, customerFilters, customerSorts } from '../api/routes/customers.ts';
import { customerTypeLabels } from '../domain/master-data/customers.ts';
import { regionName } from '../domain/master-data/regions.ts';
import { addressText, enabledColumn, joinText, resource, type Section, yesOrNo } from './view.ts';

function details(customer: Customer): Section[] {
  const providers = customer.providers.map(
    ({ id, name, plant }) => `${name} (${plant}${id === customer.defaultProviderId ? ', default' : ''})`,
  );
  const valid = joinText(' to ', customer.seasonPassFrom, customer.seasonPassTo);
  return [
    {
      title: joinText(' ', customer.name, customer.name2),
      lines: [
        { label: 'SAP number', text: customer.number },
        { label: 'Code', text: customer.code },
        { label: 'Type', text: customerTypeLabels[customer.type] },
        { label: 'Enabled', text: enabledColumn.text(customer), tone: enabledColumn.tone?.(customer) },
        { label: 'Address', text: addressText(customer.address) },
        { label: 'Region', text: regionName(customer.region) },
        { label: 'Phone', text: customer.phone },
        { label: 'Language', text: customer.language },
        { label: 'Providers', text: providers.join(', ') },
        { label: 'Block sync', text: yesOrNo(customer.awpUpdate) },
        { label: 'Season pass', text: joinText(', ', customer.seasonPass, valid, ...customer.seasonPassProducts) },
      ],
    },
  ];
}

export const customers = resource({
  noun: ['customer', 'customers'],
  schema: customer,
  filters: customerFilters,
  sorts: customerSorts,
  acrossRegions: ['number', 'providers', 'countries'],
  page: (api) => api.customers.page,
  columns: [
    { header: 'Number', text: (customer) => customer.number },
    { header: 'Name', text: (customer) => customer.name, shrinks: true },
    { header: 'Town', text: (customer) => customer.address.city, shrinks: true },
    { header: 'Country', text: (customer) => customer.address.countryCode },
    enabledColumn,
    { header: 'Type', text: (customer) => customerTypeLabels[customer.type], optional: true },
    { header: 'Plants', text: (customer) => customer.providers.map(({ plant }) => plant).join(','), optional: true },
  ],
  details,
});
