import { createWriteStream } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { PlannerError } from '../../src/domain/errors.ts';
import { openWorkbook } from '../../src/sheets/read.ts';
import { openTable } from '../../src/sheets/table.ts';
import { writeSheet } from '../../src/sheets/write.ts';
import { workbookParts, writeZip } from '../support/workbook.ts';

export async function newFile(content?) {
  const folder = await mkdtemp(join(tmpdir(), 'planner-sheets-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const file = { name: 'data.xlsx', path: join(folder, 'upload') };
  if (content !== undefined) await writeFile(file.path, content);
  return file;
}

export async function zipFile(parts, options?) {
  const file = await newFile();
  await writeZip(file.path, parts, options);
  return file;
}

export const xlsxFile = (xml, options?) => zipFile(workbookParts([{ name: 'Data', xml }], options));

export async function writtenFile(format, columns, rows, name = 'Data') {
  const file = await newFile();
  await writeSheet(createWriteStream(file.path), { format, name, columns, rows: batches(rows) });
  return file;
}

export async function* batches(...list) {
  yield* list;
}

async function collect(stream) {
  const rows = [];
  for await (const batch of stream) rows.push(...batch);
  return rows;
}

export const rowsOf = async (file) => collect((await openWorkbook(file)).sheets[0].rows());
export const cellsOf = async (file) => (await rowsOf(file)).map((row) => row.cells);
export const tableRows = async (file, columns, options?) => collect((await openTable(file, columns, options)).rows());

export async function refusalOf(work) {
  const error = await work.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PlannerError);
  expect(error).toMatchObject({ code: 'invalid', hint: expect.any(String) });
  return error.message;
}
