import ExcelJS from 'exceljs';
import { bytesOf, openCompany } from '../support/company.ts';
import { fileOf, reportOf } from './importing.ts';

/** CSV lines of objects, under every key that any of them has. */
export function csvOf(rows) {
  const keys = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value) => {
    const text = typeof value === 'object' && value ? JSON.stringify(value) : String(value ?? '');
    return `"${text.replaceAll('"', '""')}"`;
  };
  return [keys.join(), ...rows.map((row) => keys.map((key) => cell(row[key])).join())];
}

/** The test company, with its orders in and out. */
export async function openOrders(options = {}) {
  const company = await openCompany(options);
  const send = (file, { as = 'admin', dryRun = false, ...flags } = {}) =>
    reportOf(company.as(as, { dryRun }).imports.orders(flags, { files: [file] }));
  const everyOrder = { region: 'all', season: 'all', pageSize: 500, sort: { field: 'number', dir: 'asc' } };
  return {
    ...company,
    send,
    load: (rows, flags) => send(fileOf('week 38.csv', csvOf(rows)), flags),
    orders: async () => (await company.api.orders.page(everyOrder)).content,
    exported: async (format) =>
      fileOf(`out.${format}`, await bytesOf(await company.api.exports.orders({ type: 'input', format }))),
  };
}

/** A workbook after `change` has worked on it in another program. `cell(row, header)` finds a cell. */
export async function retyped(file, change) {
  const workbook = await new ExcelJS.Workbook().xlsx.readFile(file.path);
  const [sheet] = workbook.worksheets;
  const headers = sheet.getRow(1).values;
  // exceljs undoes the format's _x000D_ escapes when it reads, and unlike Excel does not put them back.
  sheet.eachRow((row) =>
    row.eachCell((cell) => {
      if (typeof cell.value === 'string') cell.value = cell.value.replace(/_(?=x[0-9A-F]{4}_)/gi, '_x005F_');
    }),
  );
  change((row, header) => sheet.getCell(row, headers.indexOf(header)));
  return fileOf('changed.xlsx', Buffer.from(await workbook.xlsx.writeBuffer()));
}
