import type { Download } from '../../api/route.ts';
import { type PrintedKind, printActions, requirePrintableCount } from '../../domain/documents/kinds.ts';
import { PlannerError } from '../../domain/errors.ts';
import { whyClosed } from '../../domain/orders/actions.ts';
import { counted } from '../../domain/text.ts';
import { isAmong } from '../db/conditions.ts';
import { ordersIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import { recorded } from '../exports/history/record.ts';
import type { FileContext, InputOfRoute } from '../handlers.ts';
import { orderRow, presentOrders } from '../orders/present.ts';
import { loadSettings } from '../settings/store.ts';
import { printablesOf } from './printable.ts';
import { renderDocument } from './render.ts';

const mostNamed = 3;

function subjectOf(rows: Row<'orders'>[]): string {
  const named = rows.slice(0, mostNamed).map(({ number }) => number);
  const more = rows.length > mostNamed ? ` and ${rows.length - mostNamed} more` : '';
  return `${rows.length > 1 ? 'Orders' : 'Order'} ${named.join(', ')}${more}`;
}

/** All or none: a stack of paper with one order missing is worse than a refusal. */
async function requireOffered(kind: PrintedKind, rows: Row<'orders'>[], { db, caller }: FileContext): Promise<void> {
  const action = printActions[kind];
  const actor = { role: caller.role, settings: await loadSettings(db) };
  const errors = rows.flatMap((row) => {
    // No rule of printing looks at an order's files.
    const refusal = action && whyClosed(action, { ...row, hasChecklist: false, attachmentCount: 0 }, actor);
    return refusal ? { field: `order ${row.number}`, message: refusal.message } : [];
  });
  const [first] = errors;
  if (!first) return;
  if (rows.length === 1) throw new PlannerError('invalid', first.message);
  throw new PlannerError('invalid', `${errors.length} of ${counted(rows.length, 'order')} cannot be printed.`, {
    errors,
    hint: 'Nothing was printed. Leave them out.',
  });
}

export async function printOrders(
  kind: PrintedKind,
  { ids, trial }: InputOfRoute<'documents', PrintedKind>,
  context: FileContext,
): Promise<Download> {
  const { db, scope, now } = context;
  const asked = ids ?? [];
  requirePrintableCount(asked.length);
  const found = await ordersIn(db, scope).selectAll().where(isAmong('id', asked)).execute();
  const byId = new Map(found.map((row) => [row.id, row]));
  const rows: Row<'orders'>[] = [];
  for (const id of asked) rows.push(byId.get(id) ?? (await orderRow(db, scope, id)));
  await requireOffered(kind, rows, context);

  const download = await renderDocument(kind, await printablesOf(db, await presentOrders(db, rows)), now);
  return trial ? download : recorded(download, { type: kind, subject: subjectOf(rows) }, context);
}
