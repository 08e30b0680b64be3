import { type Customer, customerRecord, routes } from '../api/routes/customers.ts';
import { contactName } from '../domain/master-data/contacts.ts';
import { customerTypeLabels } from '../domain/master-data/customers.ts';
import { regionName } from '../domain/master-data/regions.ts';
import { recordResource } from './record.ts';
import { addressText, enabledColumn, joinText, type Section, yesOrNo } from './view.ts';

function details(customer: Customer): Section[] {
  const { contact } = customer;
  const providers = customer.providers.map(({ id, name, plant, type }) => {
    const only = type !== customer.type && `as ${customerTypeLabels[type]} only`;
    return `${name} (${joinText(', ', plant, id === customer.defaultProviderId && 'default', only)})`;
  });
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
        { label: 'Contact', text: contact && joinText(', ', contactName(contact), contact.phone) },
        { label: 'Sold to emails', text: customer.soldToEmailContacts.join(', ') },
        { label: 'Ship to emails', text: customer.shipToEmailContacts.join(', ') },
        { label: 'Payer', text: joinText(' ', customer.payerNumber, customer.payerName) },
        { label: 'Consignment', text: customer.consignment ? 'yes' : null },
        { label: 'Block sync', text: yesOrNo(customer.awpUpdate) },
        { label: 'Season pass', text: joinText(', ', customer.seasonPass, valid, ...customer.seasonPassProducts) },
      ],
    },
  ];
}

export const customers = recordResource(customerRecord, {
  routes,
  calls: (api) => api.customers,
  key: { label: 'SAP number or exact name', placeholder: 'NUMBER' },
  nameOf: ({ name, number }) => joinText(' ', name, number && `(${number})`),
  formValues: ({ providers }) => ({ providerTypes: providers.map((provider) => ({ provider, type: provider.type })) }),
  acrossRegions: ['number', 'providers', 'countries'],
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
