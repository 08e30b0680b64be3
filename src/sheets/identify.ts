import { type Columns, HeaderMatcher } from './header.ts';
import { isUsable, locate, sheetsToSearch } from './locate.ts';
import { openWorkbook, type Workbook } from './read.ts';
import type { Sheet, SheetFile } from './rows.ts';
import type { TableOptions } from './table.ts';

/**
 * Which of several tables a file holds, if any. A wide extract has the columns of more than one, so the table that
 * requires the most columns wins, and then the one with the most found. `sheet` is the one that
 * holds it, else the first that was searched.
 */
export async function identifyTable(
  file: SheetFile,
  tables: Record<string, Columns>,
  options: TableOptions = {},
): Promise<{ workbook: Workbook; table?: string; sheet?: Sheet }> {
  const matchers = Object.entries(tables).map(([table, columns]) => ({ table, matcher: new HeaderMatcher(columns) }));
  const workbook = await openWorkbook(file, {
    isLabel: (cell) => matchers.some(({ matcher }) => matcher.isLabel(cell)),
  });
  const sheets = sheetsToSearch(file.name, workbook, options.sheet);
  const fits = [];
  for (const { table, matcher } of matchers) {
    const location = await locate(sheets, matcher);
    if (location && isUsable(location)) fits.push({ table, required: matcher.required.length, ...location });
  }
  const [best] = fits.sort((a, b) => b.required - a.required || b.positions.size - a.positions.size);
  return { workbook, table: best?.table, sheet: best?.sheet ?? sheets[0] };
}
