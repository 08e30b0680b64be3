import { PlannerError } from '../domain/errors.ts';
import type { Columns, HeaderMatcher } from './header.ts';
import type { Workbook } from './read.ts';
import { refusal } from './refusals.ts';
import { quoted, type Row, type Sheet } from './rows.ts';

const rowsSearched = 100;
const charactersSearched = 4_000_000;
const headersShown = 30;

/** The row that is most like the header, which may still lack required columns. */
export interface Location<Key extends string> {
  sheet: Sheet;
  header: Row;
  /** The rows above the header. */
  titles: Row[];
  hasRows: boolean;
  positions: Map<Key, number>;
  missing: Key[];
}

export function sheetsToSearch(fileName: string, { format, sheets }: Workbook, wanted?: string): Sheet[] {
  if (wanted === undefined || format !== 'xlsx') {
    const visible = sheets.filter((sheet) => !sheet.hidden);
    return visible.length > 0 ? visible : sheets;
  }
  const named = sheets.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase());
  if (named) return [named];
  const names = sheets.map(({ name }) => quoted(name)).join(', ');
  throw refusal(`${fileName} has no sheet named ${quoted(wanted)}`, `Its sheets are ${names}.`);
}

export async function locate<Key extends string>(
  sheets: Sheet[],
  matcher: HeaderMatcher<Key>,
): Promise<Location<Key> | undefined> {
  let best: { location: Location<Key>; merits: number[] } | undefined;
  for (const sheet of sheets) {
    const rows = await topRows(sheet);
    for (const [index, header] of rows.entries()) {
      const positions = matcher.positions(header);
      const missing = matcher.required.filter((key) => !positions.has(key));
      const hasRows = index < rows.length - 1;
      // With no column recognised, the widest row is the one to show as the headers found.
      const tieBreak = positions.size > 0 ? Number(hasRows) : header.cells.filter(Boolean).length;
      const merits = [-missing.length, positions.size, tieBreak, matcher.technicalNames(header, positions)];
      if (best && !exceeds(merits, best.merits)) continue;
      best = { location: { sheet, header, titles: rows.slice(0, index), hasRows, positions, missing }, merits };
    }
    if (best?.location.positions.size === matcher.keys.length && best.merits[2]) break;
  }
  return best?.location;
}

/** The other sheets that have rows under a header of the same table. One that cannot be read is not among them. */
export async function locateAlike<Key extends string>(
  sheets: Sheet[],
  matcher: HeaderMatcher<Key>,
  chosen: Location<Key>,
): Promise<Location<Key>[]> {
  const alike: Location<Key>[] = [];
  for (const sheet of sheets.filter((each) => each !== chosen.sheet)) {
    const found = await locate([sheet], matcher).catch(() => undefined);
    if (found?.hasRows && isUsable(found) && found.positions.size >= Math.min(2, chosen.positions.size))
      alike.push(found);
  }
  return alike;
}

function exceeds(merits: number[], others: number[]): boolean {
  return (merits.map((merit, index) => merit - (others[index] ?? 0)).find(Boolean) ?? 0) > 0;
}

async function topRows(sheet: Sheet): Promise<Row[]> {
  const rows: Row[] = [];
  let characters = 0;
  for await (const batch of sheet.rows()) {
    for (const row of batch) {
      rows.push(row);
      for (const cell of row.cells) characters += cell.length;
      // Row 0 is the keys of JSON, whose values are never a header.
      if (row.number === 0 || rows.length === rowsSearched || characters > charactersSearched) return rows;
    }
  }
  return rows;
}

export function isUsable<Key extends string>({ missing, positions }: Location<Key>): boolean {
  return missing.length === 0 && positions.size > 0;
}

export function missingColumns<Key extends string>(
  fileName: string,
  columns: Columns<Key>,
  { header, missing }: Location<Key>,
): PlannerError {
  const described = (missing.length > 0 ? missing : (Object.keys(columns) as Key[])).map((key) => {
    const [name = key, ...others] = columns[key].labels;
    return others.length > 0 ? `${name} (or ${others.join(', ')})` : name;
  });
  const headers = header.cells.map((cell) => cell.trim()).filter(Boolean);
  const more = headers.length > headersShown ? ` and ${headers.length - headersShown} more` : '';
  const found = headers.slice(0, headersShown).map(quoted).join(', ') + more;
  const lack = missing.length === 0 ? 'has none of the columns' : `lacks the column${missing.length > 1 ? 's' : ''}`;
  return new PlannerError('invalid', `${fileName} ${lack} ${described.join(', ')}. Headers found: ${found || 'none'}`, {
    hint: 'Add what is missing or rename its header, and check that this is the right file and sheet.',
  });
}
