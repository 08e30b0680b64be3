import type { Order } from '../../../api/order.ts';
import * as field from '../../../domain/field-kinds.ts';
import * as nested from '../../../domain/nested-fields.ts';
import { mostVarieties } from '../../../domain/orders/drop-off.ts';
import type { Candidate } from '../../../resources/pickers.ts';
import { type FormField, listOf } from '../../form/fields.ts';
import type { Dialog } from '../../shell/layers.ts';
import type { Shell } from '../../shell/shell.ts';
import { changeForm } from './forms.ts';
import { oneOrder } from './target.ts';

export function dropOffDialog(shell: Shell, order: Order): Dialog {
  const { api } = shell.session;

  async function pick(name: string): Promise<Candidate[]> {
    const place = { crops: order.cropName, countries: order.shipTo.address.countryCode, region: 'all' };
    const { content } = await api.varieties.page({ ...place, name, pageSize: 50, total: 'none' });
    return content.map((variety) => ({ label: variety.name, reference: variety.name }));
  }

  // The service judges the rows, in the spec's words.
  const cells = { name: field.text({ label: 'Variety' }), quantity: field.text({ label: 'Bins' }) };
  const varieties: FormField = {
    ...nested.rows(cells, { label: 'Dropped off', max: mostVarieties, tooMany: 'Max size reached.' }),
    fields: { name: { ...cells.name, pick }, quantity: { ...cells.quantity, wire: 'number' } },
  };
  return changeForm(shell, oneOrder(shell, order), {
    title: `End the drop-off of order ${order.number}`,
    verb: 'complete order',
    fields: { varieties },
    values: { varieties: [{}] },
    action: () => 'endDropOff',
    change(input) {
      const rows = listOf(input.varieties) as { name?: string; quantity?: string }[];
      return {
        done: 'completed',
        command: 'dropoff',
        flags: rows.flatMap(({ name, quantity }) => ['--variety', `${name}=${quantity}`]),
        send: (guard) => api.orderActions.endDropOff({ ...guard, varieties: rows }),
      };
    },
  });
}
