import type { Order } from '../../api/order.ts';
import { type PrintedKind, requirePrintableCount } from '../../domain/documents/kinds.ts';
import { counted } from '../../domain/text.ts';
import { liveFiles, saveChecklist, saveOneFile, saveZip } from '../dialogs/orders/downloads.ts';
import { ordersToPrint, printOrders } from '../dialogs/orders/print.ts';
import { exportDialog } from '../exports/orders.ts';
import type { Actions } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import type { OrderScope } from '../state/order-query.ts';
import type { Selection } from '../state/selection.ts';

function selectedScope(selection: Selection, listed: OrderScope | undefined): OrderScope {
  if (listed && selection.isAllMatches) return listed;
  const { count, ids } = selection;
  return { text: `The ${counted(count, 'selected order')}.`, filter: { ids, region: 'all', season: 'all' } };
}

/** What prints and exports. Without a selection, a summary and an export take the whole list, if there is one. */
export function printingActions(
  shell: Shell,
  order: Order | undefined,
  selection: Selection | undefined,
  listed: (() => OrderScope) | undefined,
): Actions {
  function scope(): OrderScope {
    if (selection) return selectedScope(selection, listed?.());
    return listed?.() ?? { text: `Order ${order?.number} alone.`, filter: { ids: order?.id } };
  }
  const print = (kind: PrintedKind) => async () => {
    if (selection) requirePrintableCount(selection.count);
    const isOfMany = selection || (kind === 'summary' && listed);
    if (order) printOrders(shell, kind, isOfMany ? await ordersToPrint(shell, scope().filter) : [order]);
  };
  return {
    printChecklist: print('checklist'),
    printLabels: print('labels'),
    printDdt: print('ddt'),
    printSummary: print('summary'),
    exportOrders: () => shell.showDialog(exportDialog(shell, scope())),
  };
}

export function downloadActions(shell: Shell, order: Order | undefined): Actions {
  return {
    downloadChecklist: () => order && saveChecklist(shell, liveFiles(shell, order)),
    downloadAttachments: () => order && saveZip(shell, liveFiles(shell, order)),
    downloadFile: () => order && saveOneFile(shell, liveFiles(shell, order)),
  };
}
