import { exportFilters, exportTypeField } from '../../api/routes/exports.ts';
import { isForBilling } from '../../domain/exports/types.ts';
import { Problem } from '../../domain/fields.ts';
import { command } from '../kit/command.ts';
import { readTyped } from '../kit/flags.ts';
import { exportedFile, exportFlags, saveExport } from './save.ts';

const filters = { ...exportFilters, orderTypes: { ...exportFilters.orderTypes, flag: 'order-type' } };

/** In "orders list", --type is the order's type, and people bring it along. */
function orderTypeGiven(raw: unknown): Problem | undefined {
  if (filters.orderTypes.read(raw) instanceof Problem || raw === '') return undefined;
  return new Problem(`Here it chooses the columns. For the orders of a type, give --order-type ${raw}.`);
}

export default command({
  description:
    'It covers every region and season within your reach, unless a filter says otherwise. The types all (for admins), ' +
    'syracuse and ads have a row an order. invoicing and sap have a row a material, and take completed orders unless ' +
    'you give --status. input is a sheet to change and import again.',
  examples: [
    'planner exports orders --period this-month --out orders.xlsx',
    'planner exports orders --season CURRENT --type syracuse --out season.xlsx',
    'planner exports orders --type invoicing --period last-month --date-field completed --out to-invoice.csv',
    'planner exports orders --type input --status created --out to-edit.xlsx',
  ],
  flags: {
    ...exportFlags,
    type: { ...exportTypeField, read: (raw: unknown) => orderTypeGiven(raw) ?? exportTypeField.read(raw) },
  },
  form: filters,
  filters: true,
  prints: exportedFile,
  async run({ form, out, allowEmpty, type }, context) {
    readTyped(filters, form);
    const implied = !!type && isForBilling(type) && !form.status && 'completed only';
    await saveExport(context, { out, noun: ['order', 'orders'], filters, form, implied }, (options) =>
      context.api.exports.orders({ ...form, ...options, type, allowEmpty }),
    );
  },
});
