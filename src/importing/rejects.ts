import { access, constants, mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Upload } from '../api/route.ts';
import type { ImportReport } from '../api/routes/imports.ts';
import { asPlannerError, PlannerError } from '../domain/errors.ts';
import { groupRows } from '../domain/imports/decision.ts';
import { sourcesOf } from '../domain/imports/kinds.ts';
import { headersOf } from '../domain/imports/source.ts';
import { counted } from '../domain/text.ts';
import { fileError } from '../files/file-errors.ts';
import { saveFile } from '../files/save-file.ts';
import { excerptOf } from '../sheets/excerpt.ts';
import { openTable } from '../sheets/table.ts';

type Teller = Record<'note' | 'warn', (text: string) => void>;

const existing = (path: string) => stat(path).catch(() => undefined);

/** Checks the folder before anything is imported, and answers the function that fills it from the report. */
export async function rejectsIn(
  folder: string,
  files: Upload[],
  tell: Teller,
): Promise<(report: ImportReport) => Promise<void>> {
  await checkFolder(folder, files);
  return async (report) => {
    for (const file of files) {
      // The exit code must still tell whether the import was written.
      await saveRejects(report, file, join(folder, file.name), tell).catch((error: unknown) =>
        tell.warn(`The rejected rows of ${file.name} were not saved. ${asPlannerError(error).message}`),
      );
    }
  };
}

async function checkFolder(folder: string, files: Upload[]): Promise<void> {
  for (const { name, path } of files) {
    const [input, output] = [await existing(path), await existing(join(folder, name))];
    if (output && output.ino === input?.ino && output.dev === input.dev) {
      throw new PlannerError('usage', `--rejects ${folder} would overwrite ${path}.`, { hint: 'Name another folder.' });
    }
    if (files.filter((file) => file.name === name).length > 1) {
      throw new PlannerError('usage', `Two files are named ${name}, so --rejects cannot keep them apart.`, {
        hint: 'Rename one.',
      });
    }
  }
  await mkdir(folder, { recursive: true })
    .then(() => access(folder, constants.W_OK))
    .catch((error: unknown) => Promise.reject(fileError(error, 'write', folder)));
}

async function saveRejects(report: ImportReport, file: Upload, path: string, tell: Teller): Promise<void> {
  const account = report.files.find(({ fileName }) => fileName === file.name);
  const source = account && sourcesOf(report.kind)[account.source];
  const lines = report.rows.filter(
    ({ fileName, status, heldBack }) => fileName === file.name && (status === 'rejected' || heldBack),
  );
  if (!source || lines.length === 0) {
    if (await existing(path)) tell.warn(`${path} is from an earlier run: no row of that file was rejected now.`);
    return;
  }

  const remarks = new Map<number, string>();
  for (const [row, own] of groupRows(lines, ({ rowIndex }) => rowIndex).groups) {
    const reasons = own.map(({ columnName, message }) => (columnName ? `${columnName}: ${message}` : message));
    remarks.set(row, `Row ${row}. ${reasons.join(' | ')}`);
  }
  const table = await openTable(file, headersOf(source), { sheet: account.sheetName });
  await saveFile(path, async () => ({ body: excerptOf(table, { header: 'Reason', remarks }) }));
  tell.note(`${counted(remarks.size, 'row')} to mend and import again: ${path}`);
}
