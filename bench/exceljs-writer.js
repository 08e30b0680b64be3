// `node exceljs-writer.js CSV XLSX < COLUMNS`: writes an export's cells, with their types and formats, from memory with
// exceljs's streaming writer, and prints what the writing alone took.
import { createReadStream, readFileSync } from 'node:fs';
import { parse } from 'csv-parse';
import excel from 'exceljs';

const [source, filename] = process.argv.slice(2);
const columns = JSON.parse(readFileSync(0, 'utf8'));
const readers = {
  text: String,
  number: Number,
  date: (text) => new Date(text),
  datetime: (text) => new Date(`${text}Z`),
};
// exceljs is at its quickest without shared strings, and with one object for each style.
const styles = {
  text: { numFmt: '@' },
  number: {},
  date: { numFmt: 'yyyy-mm-dd' },
  datetime: { numFmt: 'yyyy-mm-dd hh:mm' },
};

const rows = [];
for await (const texts of createReadStream(source).pipe(parse({ fromLine: 2 }))) {
  rows.push(texts.map((text, index) => (text === '' ? undefined : readers[columns[index].cells](text))));
}

const [started, used] = [performance.now(), process.cpuUsage()];
const workbook = new excel.stream.xlsx.WorkbookWriter({ filename, useSharedStrings: false, useStyles: true });
const sheet = workbook.addWorksheet('orders');
sheet.addRow(columns.map(({ header }) => header)).commit();
for (const values of rows) {
  const row = sheet.addRow(values);
  row.eachCell((cell, number) => {
    cell.style = styles[columns[number - 1].cells];
  });
  row.commit();
}
await workbook.commit();
const { user, system } = process.cpuUsage(used);
console.log(JSON.stringify({ time: performance.now() - started, cpu: (user + system) / 1000, rows: rows.length }));
