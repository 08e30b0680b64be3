import * as z from 'zod';
import { PlannerError } from '../../domain/errors.ts';
import { integer } from '../../domain/field-kinds.ts';
import { importKinds } from '../../domain/imports/kinds.ts';
import { importOptions } from '../../domain/imports/options.ts';
import { headersOfEach, type Sources } from '../../domain/imports/source.ts';
import { sheetUploadOf } from '../../importing/uploads.ts';
import type { View } from '../../resources/view.ts';
import { identifyTable } from '../../sheets/identify.ts';
import { columnLetters, isJson, type Row, type Sheet } from '../../sheets/rows.ts';
import { command } from '../kit/command.ts';
import { word } from '../kit/words.ts';
import { withPiped } from './piped.ts';

const rowsOnTerminal = 30;
const mostCells = 5_000_000;
const mostCharacters = 50_000_000;
const formatNames = { text: 'text', json: 'JSON', ndjson: 'NDJSON' };

const schema = z.object({ format: z.string(), sheet: z.string(), rows: z.array(z.array(z.string())) });
const reading: View<z.output<typeof schema>> = { noun: ['sheet', 'sheets'], schema, columns: [] };

export default command({
  description:
    'Every cell is shown as text, counted from A1. The sheet is the one that an import would read, else the first. It needs no workspace.',
  examples: ['planner imports inspect rooms.xlsx', 'planner imports inspect kna1.csv --limit 5 --json'],
  args: {
    file: word({ label: 'A workbook, CSV, tab text, JSON or NDJSON; - reads standard input', placeholder: 'FILE' }),
  },
  flags: { sheet: importOptions.sheet, limit: integer({ label: 'Only the first N rows', min: 1 }) },
  prints: reading,
  run: ({ file: given, sheet: asked, limit }, { print, globals, io }) =>
    withPiped([given], io, async ([path = given]) => {
      const file = await sheetUploadOf(path);
      const sources: Sources = Object.assign({}, ...Object.values(importKinds).map((kind) => kind.sources));
      const { workbook, table = '', sheet } = await identifyTable(file, headersOfEach(sources), { sheet: asked });
      if (!sheet) throw new PlannerError('invalid', `${file.name} has no sheet.`);
      const last = limit ?? (print.isTerminalTable ? rowsOnTerminal : Number.POSITIVE_INFINITY);
      // JSON has its keys in row 0, so that its rows keep the numbers that a report gives them.
      const first = isJson(workbook.format) ? 0 : 1;
      const { grid, isWhole } = await gridOf(sheet, first, last);

      const result = { format: workbook.format, sheet: sheet.name, rows: grid };
      if (globals.format.endsWith('json') || globals.fields !== undefined) return print.record(reading, result);
      const rows = grid.map((cells, index) => ({
        row: String(index + first),
        ...Object.fromEntries(cells.map((cell, column) => [columnLetters(column), cell])),
      }));
      await print.list(gridView(Object.keys(rows[0] ?? {})), [rows]);
      const names = workbook.sheets.map(({ name }) => `"${name}"`).join(', ');
      print.note(
        workbook.format !== 'xlsx'
          ? `Read as ${formatNames[workbook.format]}.`
          : `Read sheet "${sheet.name}" of a workbook with ${names}.`,
      );
      if (sources[table]) print.note(`It has the columns of "${sources[table].fileName}".`);
      if (!isWhole) print.note(`These are the first ${last} rows; --limit sets how many.`);
    }),
});

function gridView(keys: string[]): View<Record<string, string>> {
  return {
    noun: ['row', 'rows'],
    schema: z.object(Object.fromEntries(keys.map((key) => [key, z.string()]))),
    columns: keys.map((key) => ({ header: key, text: (row) => row[key] })),
  };
}

/** The sheet from row `first` to row `last`, as a rectangle. */
async function gridOf(sheet: Sheet, first: number, last: number): Promise<{ grid: string[][]; isWhole: boolean }> {
  const byNumber = new Map<number, Row['cells']>();
  let [height, width, characters, isWhole] = [0, 0, 0, true];
  for await (const batch of sheet.rows()) {
    for (const { number, cells } of batch.filter(({ number }) => number <= last)) {
      byNumber.set(number, cells);
      height = Math.max(height, number + 1 - first);
      for (const cell of cells) characters += cell.length;
      width = Math.max(width, cells.length);
    }
    if (height * width > mostCells || characters > mostCharacters) {
      throw new PlannerError('invalid', `${sheet.name} has too many cells to show.`, {
        hint: 'Show its top with --limit.',
      });
    }
    isWhole = batch.every(({ number }) => number <= last);
    if (!isWhole) break;
  }
  const rowAt = (cells: string[] = []): string[] => Array.from({ length: width }, (_, column) => cells[column] ?? '');
  return { grid: Array.from({ length: height }, (_, index) => rowAt(byNumber.get(index + first))), isWhole };
}
