import { orderIdsOf } from '../../api/lookups.ts';
import { type PrintedKind, requirePrintableCount } from '../../domain/documents/kinds.ts';
import { command, type Entry, group } from '../kit/command.ts';
import { out, saveDownload, savedFile } from './download/save.ts';
import { orderNumbers, selectOrders } from './each-order.ts';

function printing(kind: PrintedKind, summary: string, description: string, filter: string): Entry {
  const printer = command({
    description: `${description} All the orders go into one PDF, in the order given. If one cannot be printed, none is.`,
    examples: [`planner orders list ${filter} --numbers | planner orders print ${kind} - --out ${kind}.pdf`],
    args: { numbers: orderNumbers },
    flags: { out },
    prints: savedFile,
    async run({ numbers: typed, out }, context) {
      const { api, print } = context;
      const { numbers } = await selectOrders(typed, context);
      if (numbers.length === 0) {
        return print.saved(savedFile, { file: null, contentType: null }, 'No order was given, so no file', 'written');
      }
      requirePrintableCount(numbers.length);
      await saveDownload(out, context, async (trial) =>
        api.documents[kind]({ ids: await orderIdsOf(api, numbers), trial }),
      );
    },
  });
  return { summary, load: async () => ({ default: printer }) };
}

export default group({
  checklist: printing(
    'checklist',
    'Print the checklists that are filled in on site',
    'It is not for cancelled or completed orders.',
    '--status scheduled --limit 20',
  ),
  labels: printing(
    'labels',
    'Print a label for each order and each of its materials',
    'It is only for orders that are READY TO WORK.',
    '--status scheduled --limit 20',
  ),
  ddt: printing(
    'ddt',
    'Print the Italian transport document',
    'It is only for orders in Italy that are neither cancelled nor completed on paper.',
    '--status scheduled --country IT --limit 20',
  ),
  summary: printing('summary', 'Print a table of orders', 'It is for orders in any status.', '--limit 100'),
});
