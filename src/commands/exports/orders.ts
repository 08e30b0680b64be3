import { orderFilters } from '../../api/order-filters.ts';
import { orderExportTypes } from '../../api/routes/exports.ts';
import * as field from '../../domain/field-kinds.ts';
import { Problem } from '../../domain/fields.ts';
import { command } from '../kit/command.ts';
import { readTyped } from '../kit/flags.ts';
import { exportedFile, exportFlags, saveExport } from './save.ts';

const filters = { ...orderFilters, orderTypes: { ...orderFilters.orderTypes, flag: 'order-type' } };

const columns = field.choice(orderExportTypes, {
  label: 'The columns',
  help: 'input is a sheet to change and import again; --order-type chooses the orders',
  placeholder: 'TYPE',
});

/** In "orders list", --type is the order's type, and people bring it along. */
function orderTypeGiven(raw: unknown): Problem | undefined {
  if (filters.orderTypes.read(raw) instanceof Problem || raw === '') return undefined;
  return new Problem(`Here it chooses the columns. For the orders of a type, give --order-type ${raw}.`);
}

export default command({
  description: 'It covers every region and season within your reach, unless a filter says otherwise.',
  examples: [
    'planner exports orders --from 2026-09-01 --to 2026-09-30 --out orders.xlsx',
    'planner exports orders --period last-month --date-field completed --provider 4101 --out completed.csv',
    'planner exports orders --type input --status created --out to-edit.xlsx',
  ],
  flags: {
    ...exportFlags,
    type: { ...columns, read: (raw: unknown) => orderTypeGiven(raw) ?? columns.read(raw) },
  },
  form: filters,
  filters: true,
  prints: exportedFile,
  async run({ form, out, allowEmpty, type }, context) {
    readTyped(filters, form);
    await saveExport(context, { out, noun: ['order', 'orders'], filters, form }, (format) =>
      context.api.exports.orders({ ...form, type: type ?? undefined, format, allowEmpty }),
    );
  },
});
