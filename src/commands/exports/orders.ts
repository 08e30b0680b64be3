import { orderFilters } from '../../api/order-filters.ts';
import { orderExportTypes } from '../../api/routes/exports.ts';
import * as field from '../../domain/field-kinds.ts';
import { command } from '../kit/command.ts';
import { namingFlags, readTyped } from '../kit/flags.ts';
import { exportedFile, exportFlags, saveExport } from './save.ts';

const filters = { ...orderFilters, orderTypes: { ...orderFilters.orderTypes, flag: 'order-type' } };

export default command({
  description: 'It covers every region and season within your reach, unless a filter says otherwise.',
  examples: [
    'planner exports orders --from 2026-09-01 --to 2026-09-30 --out orders.xlsx',
    'planner exports orders --period last-month --date-field completed --provider 4101 --out completed.csv',
    'planner exports orders --type input --status created --out to-edit.xlsx',
  ],
  flags: {
    ...exportFlags,
    type: field.choice(orderExportTypes, {
      label: 'The columns',
      help: 'input is a sheet to change and import again',
      placeholder: 'TYPE',
    }),
  },
  form: filters,
  prints: exportedFile,
  async run({ form, out, allowEmpty, type }, context) {
    readTyped(filters, form);
    await namingFlags(filters, () =>
      saveExport(context, { out, noun: ['order', 'orders'], filters, form }, (format) =>
        context.api.exports.orders({ ...form, type: type ?? undefined, format, allowEmpty }),
      ),
    );
  },
});
