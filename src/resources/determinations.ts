import { determinationRecord, routes } from '../api/routes/determinations.ts';
import { recordResource } from './record.ts';
import { joinText } from './view.ts';

export const determinations = recordResource(determinationRecord, {
  routes,
  calls: (api) => api.determinations,
  key: { label: "The determination's id", placeholder: 'ID' },
  nameOf: ({ id, accountManagerName }) => `${id} (${accountManagerName})`,
  columns: [
    { header: 'Id', text: (rule) => rule.id },
    { header: 'Product', text: (rule) => rule.productType ?? 'any', sort: 'productType' },
    { header: 'Sold to', text: (rule) => joinText(' ', rule.soldToNumber, rule.soldToName) || 'any', shrinks: true },
    { header: 'Ship to', text: (rule) => joinText(' ', rule.shipToNumber, rule.shipToName) || 'any', shrinks: true },
    { header: 'Account manager', text: (rule) => rule.accountManagerName, shrinks: true },
  ],
});
