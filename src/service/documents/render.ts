import { buffer } from 'node:stream/consumers';
import type { Download } from '../../api/route.ts';
import type { DocumentKind } from '../../domain/documents/kinds.ts';
import type { Sheet } from '../../pdf/sheet.ts';
import type { WholeFile } from '../whole-file.ts';
import { checklistSheet, completedSheet } from './pages/checklist.ts';
import { ddtSheet } from './pages/ddt.ts';
import { labelSheet } from './pages/labels.ts';
import { summarySheet } from './pages/summary.ts';
import type { Printable } from './printable.ts';

type Layout = (orders: Printable[], now: Date) => Iterable<Sheet>;

const oneEach = (sheetOf: (order: Printable, now: Date) => Sheet): Layout =>
  function* (orders, now) {
    for (const order of orders) yield sheetOf(order, now);
  };

const layouts: Record<DocumentKind, { name: string; sheets: Layout }> = {
  checklist: { name: 'blank-checklist', sheets: oneEach(checklistSheet) },
  completedChecklist: { name: 'checklist', sheets: oneEach(completedSheet) },
  ddt: { name: 'ddt', sheets: oneEach(ddtSheet) },
  labels: { name: 'labels', sheets: (orders) => [labelSheet(orders)] },
  summary: { name: 'summary', sheets: (orders, now) => [summarySheet(orders, now)] },
};

/** A PDF of one or more orders, drawn as its body is read. It reads no database and checks no rule. */
export async function renderDocument(kind: DocumentKind, orders: Printable[], now: Date): Promise<Download> {
  const { writePdf } = await import('../../pdf/write.ts');
  const { name, sheets } = layouts[kind];
  const title = `${orders.length === 1 ? `order-${orders[0]?.order.number}` : 'orders'}-${name}`;
  const body = writePdf(sheets(orders, now), { title, date: now });
  return { name: `${title}.pdf`, contentType: 'application/pdf', count: orders.length, body };
}

/** The completed checklist of an order that has no uploaded one. It is dated as the order's end, so it repeats exactly. */
export async function renderCompletedChecklist(printable: Printable): Promise<WholeFile> {
  const date = new Date(printable.order.completedDate ?? 0);
  const { name, contentType, body } = await renderDocument('completedChecklist', [printable], date);
  return { name, contentType, content: await buffer(body) };
}
