import type { ArchivedOrder } from '../../api/archive.ts';
import type { Api } from '../../api/client.ts';
import { PlannerError } from '../../domain/errors.ts';
import { type Action, ddtRefusal } from '../../domain/orders/actions.ts';
import { counted } from '../../domain/text.ts';
import { archivedOrders } from '../../resources/archives.ts';
import { orderHistory } from '../../resources/orders.ts';
import { untitledDetails } from '../../resources/view.ts';
import { type FileSource, saveChecklist, saveOneFile, saveZip } from '../dialogs/orders/downloads.ts';
import { saveDialog } from '../dialogs/save.ts';
import type { Values } from '../form/fields.ts';
import { refusalFor, whyNoFile } from '../keys/order-guards.ts';
import { type ListContext, type ListDescription, pagedList } from '../records/description.ts';
import { openList } from '../records/list-screen.tsx';
import { openRow } from '../records/row-screen.ts';
import type { Shell } from '../shell/shell.ts';
import { namesText } from '../text/selections.ts';
import { cascadeFields, clearDownstream, filters } from './cascade.ts';
import { restoreDialog } from './restore.ts';

const placeOf = ({ pk }: ArchivedOrder) => ({ archiveId: pk.archiveId, orderId: pk.id });

function filesOf(api: Api, order: ArchivedOrder): FileSource {
  const place = placeOf(order);
  return {
    order,
    list: () => api.archives.files(place),
    checklist: () => api.archives.checklist(place),
    zip: () => api.archives.zip(place),
    file: (id) => api.archives.attachment({ archiveId: place.archiveId, archAttachmentId: id }),
    words: (what) => ['archives', 'download', what, order.archive.name, String(order.number)],
  };
}

function printDdt(order: ArchivedOrder, { shell }: ListContext<ArchivedOrder>): void {
  const { api } = shell.session;
  shell.showDialog(
    saveDialog(shell, {
      title: `Print the DDT of order ${order.number}`,
      name: `order-${order.number}-ddt.pdf`,
      formats: ['pdf'],
      download: () => api.archives.ddt(placeOf(order)),
      command: (path) => [...filesOf(api, order).words('ddt'), '--out', path],
    }),
  );
}

function restore(orders: ArchivedOrder[], { shell, removed }: ListContext<ArchivedOrder>): void {
  const [{ archive }] = orders as [ArchivedOrder];
  if (orders.some((order) => order.archive.id !== archive.id)) {
    throw new PlannerError('usage', 'These orders are in several archives.', { hint: 'Select those of one.' });
  }
  const numbers = orders.map(({ number }) => number);
  shell.showDialog(
    restoreDialog(shell, archive, numbers, {
      what: `${counted(numbers.length, 'order')}: ${namesText(numbers)}`,
      restored(isGone) {
        for (const order of orders) removed(order);
        // A list that is filtered by the archive has nothing left to ask for.
        if (isGone) shell.dispatch({ type: 'wentHome' });
      },
    }),
  );
}

function archivedOrderList(shell: Shell): ListDescription<ArchivedOrder> {
  const { api, account } = shell.session;
  const unless = (action: Action) => (order: ArchivedOrder) => refusalFor(action, order, account)?.message;
  const onFiles = (save: (shell: Shell, source: FileSource) => void | Promise<void>) => ({
    onRow: (order: ArchivedOrder) => save(shell, filesOf(api, order)),
  });
  return pagedList(archivedOrders, {
    command: 'archives',
    listVerb: 'search',
    nameOf: ({ number }) => String(number),
    defaultSort: { field: 'number', dir: 'desc' },
    filters,
    cascade: { fields: (values) => cascadeFields(api, values), edited: clearDownstream },
    find: (text) => (/^[\d,\s]+$/.test(text) ? { numbers: text } : { customer: text }),
    columns: archivedOrders.columns.map((each) => (each.header === 'Archive' ? { ...each, optional: true } : each)),
    details: (order) => untitledDetails(archivedOrders, order),
    history: {
      right: 'menu.archive.list',
      view: orderHistory,
      read: (_, order) => api.archives.history(placeOf(order)),
    },
    actions: {
      downloadChecklist: {
        help: 'Download the completed checklist',
        label: 'checklist',
        whyNot: unless('downloadChecklist'),
        ...onFiles(saveChecklist),
      },
      downloadAttachments: {
        help: 'Download the attachments as a zip',
        label: 'zip',
        whyNot: unless('downloadAttachments'),
        ...onFiles(saveZip),
      },
      downloadFile: { help: 'Download one file', whyNot: whyNoFile, ...onFiles(saveOneFile) },
      printDdt: {
        help: 'Print the DDT',
        label: 'DDT',
        whyNot: (order) => ddtRefusal({ ...order, countryCode: order.shipTo.address.countryCode }),
        onRow: printDdt,
      },
      restore: { help: 'Restore archived orders', right: 'admin', writes: true, onRows: restore },
    },
  });
}

export function openArchivedOrders(shell: Shell, wanted: Values): Promise<void> {
  return openList(shell, archivedOrderList(shell), wanted);
}

export async function openArchivedOrder(shell: Shell, place: { archiveId: number; orderId: number }): Promise<void> {
  openRow(shell, archivedOrderList(shell), await shell.session.api.archives.order(place));
}
