import { exportTypeField } from '../../api/routes/exports.ts';
import { can } from '../../domain/access/rights.ts';
import {
  isForBilling,
  type OrderExportType,
  orderExportTypes,
  rightToExport,
  usualType,
} from '../../domain/exports/types.ts';
import { joinText } from '../../resources/view.ts';
import { today } from '../components/calendar.ts';
import { saveDialog } from '../dialogs/save.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import type { OrderScope } from '../state/order-query.ts';

const typeLabels: Record<OrderExportType, string> = {
  all: 'All columns',
  syracuse: 'Syracuse',
  invoicing: 'Invoicing',
  sap: 'SAP',
  ads: 'ADS',
  input: 'Input, to change and import again',
};

export function exportDialog(shell: Shell, { text, filter, flags }: OrderScope): Dialog {
  const { api, account } = shell.session;
  const choices = orderExportTypes.filter((type) => can(account.role, rightToExport(type)));
  const billing = joinText(', ', 'a row a material', !filter.status && 'completed orders only');
  const labels = choices.map((type) => [type, joinText(': ', typeLabels[type], isForBilling(type) && billing)]);
  const type = { ...exportTypeField, label: 'Type', help: undefined, required: true, submits: true, choices };
  return saveDialog(shell, {
    title: 'Export orders',
    intro: text,
    name: `orders-${today()}.xlsx`,
    formats: ['xlsx', 'csv'],
    fields: { type: { ...type, labels: Object.fromEntries(labels) } },
    values: { type: usualType(account.role) },
    download: (input, format) => api.exports.orders({ ...filter, type: String(input.type), format }),
    done: 'Export generated successfully',
    noun: ['order', 'orders'],
    command: (path, values) => flags && ['exports', 'orders', '--type', String(values.type), ...flags, '--out', path],
  });
}
