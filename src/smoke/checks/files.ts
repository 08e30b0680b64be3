import { buffer } from 'node:stream/consumers';
import type { Download } from '../../api/route.ts';
import { trialRows } from '../../domain/exports/history.ts';
import { usualType } from '../../domain/exports/types.ts';
import { whyClosed } from '../../domain/orders/actions.ts';
import { counted } from '../../domain/text.ts';
import { type Check, insist, requireSame, Skip } from '../check.ts';
import { heavy } from '../heavy.ts';
import { pagesOfPdf } from '../pdf.ts';
import { accountOf, signedIn } from './auth.ts';
import { orderList, ordersOf } from './orders.ts';
import { few, totalOf } from './records.ts';

/** Unzips it in memory, with its checksums, and reads its first sheet. */
async function sheetOf({ name, body }: Download): Promise<{ header: string[]; rows: string[][] }> {
  const [bytes, { openXlsx }] = [await buffer(body), await heavy.workbooks()];
  const rows: string[][] = [];
  try {
    const [sheet] = await openXlsx({ name, bytes });
    for await (const batch of sheet?.rows() ?? []) rows.push(...batch.map(({ cells }) => cells));
  } catch (error) {
    insist(false, `The workbook of ${counted(bytes.length, 'byte')} cannot be read. ${(error as Error).message}`);
  }
  const [header, ...below] = rows;
  insist(header, `${name} has no header.`);
  return { header, rows: below };
}

function requireRows(rows: unknown[], due: number, { name }: Download): void {
  insist(rows.length === due, `${name} holds ${counted(rows.length, 'row')}, not ${due}.`);
}

const trial = { trial: true, allowEmpty: true };

const orderWorkbook: Check = {
  name: 'exports.orders',
  needs: [orderList],
  async make(run) {
    const orders = await ordersOf(run).catch((error) => (error instanceof Skip ? [] : Promise.reject(error)));
    const known = orders.slice(0, trialRows);
    const type = usualType((await run.once(accountOf)).role);
    // No order has the id 0.
    const file = await run.api.exports.orders({ ...trial, type, ids: [0, ...known.map(({ id }) => id)] });
    const { header, rows } = await sheetOf(file);
    const columns = await run.api.exports.columns({ type });
    requireSame(
      `The header of ${file.name}`,
      header,
      columns.map((column) => column.header),
    );
    requireRows(rows, known.length, file);
    // A setting may have taken that column out.
    const at = columns.findIndex(({ key }) => key === 'number');
    if (at >= 0)
      requireSame(file.name, rows.map((row) => row[at]).sort(), known.map(({ number }) => String(number)).sort());
    return `A workbook of ${counted(rows.length, 'order')} and ${counted(header.length, 'column')}.`;
  },
};

const customerWorkbook = signedIn('exports.customers', async ({ api }) => {
  const file = await api.recordExports.customers(trial);
  const { rows } = await sheetOf(file);
  requireRows(rows, Math.min(file.count, trialRows), file);
  return `A workbook of ${counted(rows.length, 'customer')}.`;
});

const history = signedIn('exports.history', async ({ api, probe }) => {
  if (probe.may('admin')) await api.exports.history(few);
  return `${totalOf(await api.exports.files(few), 'kept file')}.`;
});

const pdf: Check = {
  name: 'documents.pdf',
  needs: [orderList],
  async make(run) {
    const [orders, account] = [await ordersOf(run), await run.once(accountOf)];
    const noFiles = { countryCode: '', hasChecklist: false, attachmentCount: 0 };
    const open = orders.find((order) => !whyClosed('printChecklist', { ...order, ...noFiles }, account));
    const [kind, { id, number }] = open ? (['checklist', open] as const) : (['summary', orders[0]] as const);
    const file = await run.api.documents[kind]({ ids: [id], trial: true });
    return `The ${kind} of order ${number}, on ${counted(pagesOfPdf(await buffer(file.body)), 'page')}.`;
  },
};

export const fileChecks = [orderWorkbook, customerWorkbook, history, pdf];
