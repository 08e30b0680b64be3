import type { HeaderMatcher } from './header.ts';
import type { Location } from './locate.ts';
import type { Row, Wanted } from './rows.ts';

const rule = /^[-=_+|─━\s]+$/;
const stars = /^\*+$/;
const amount = /^[-+]?\d[\d.,'\s]*-?$/;
const totalWord = /^(\*+|[*\s]*((grand |sub)?totals?|sum|summe|gesamt(summe)?|totale|totaal))[\s:\d.,]*$/i;
const things = '(data )?(records?|rows?|entry|entries|lines?|items?|customers?|datensätze|einträge|zeilen)';
const verbs = '( (selected|found|read|passed|displayed|listed|exported))?';
const rowCount = new RegExp(
  `^[*\\s]*(total:? )?(\\d[\\d.,]* ${things}${verbs}\\.?|(number of |no\\. of |anzahl )?${things}${verbs}[\\s:\\d.,]*)$`,
  'i',
);

/**
 * Drops what a printed list puts around its data. A row that only looks like a page title or a total is held
 * back, and is dropped only if a page header or the end of the sheet comes before more data does.
 */
export class FurnitureFilter<Key extends string> {
  private held: { row: Row; isTotal: boolean }[] = [];
  private afterHeader = true;
  private readonly titles: Set<string>;
  private readonly widestTitle: number;
  private readonly positions: [Key, number][];

  constructor(
    private readonly location: Location<Key>,
    private readonly matcher: HeaderMatcher<Key>,
  ) {
    const titles = location.titles.map(filledCells);
    this.titles = new Set(titles.map(titleShape).filter((shape) => /\p{L}/u.test(shape)));
    this.widestTitle = Math.max(0, ...titles.map((cells) => cells.length));
    this.positions = [...location.positions];
  }

  /** The cells that it needs to see: those of the table, and enough others to tell data from a title or a total. */
  get wanted(): Wanted {
    return { columns: new Set(this.location.positions.values()), leading: Math.max(8, this.widestTitle + 1) };
  }

  /** The data rows that are certain once this batch has been seen. */
  dataIn(batch: Row[]): Row[] {
    const data: Row[] = [];
    for (const row of batch) {
      if (row.number <= this.location.header.number) continue;
      const filled = this.isPlainlyData(row) ? undefined : filledCells(row);
      if (filled && isBlankOrRule(row, filled)) continue;
      if (this.isHeader(row)) {
        this.held = [];
        continue;
      }
      this.afterHeader = false;
      if (filled && this.isStarredTotal(row, filled)) continue;
      const isTotal = filled !== undefined && this.isTotal(row, filled);
      if (isTotal || (filled && this.isTitle(filled))) this.held.push({ row, isTotal });
      else {
        if (this.held.length > 0) for (const held of this.held.splice(0)) data.push(held.row);
        data.push(row);
      }
    }
    return data;
  }

  /** The data rows still held at the end of the sheet. */
  rest(): Row[] {
    return this.held.filter(({ isTotal }) => !isTotal).map(({ row }) => row);
  }

  /** Wider than a title, and not starting as a rule or a total does. It spares most rows a look at every cell. */
  private isPlainlyData({ cells }: Row): boolean {
    let filled = 0;
    for (const cell of cells) {
      const text = cell.trim();
      if (text === '') continue;
      if (filled === 0 && (rule.test(text) || totalWord.test(text) || rowCount.test(text))) return false;
      if (++filled > this.widestTitle) return true;
    }
    return false;
  }

  /** The header again or, straight under it, the same columns by their other names. */
  private isHeader({ cells }: Row): boolean {
    const { header } = this.location;
    return this.positions.every(([key, index]) => {
      const cell = cells[index]?.trim() ?? '';
      if (cell === header.cells[index]?.trim()) return true;
      return this.afterHeader && this.positions.length > 1 && this.matcher.isLabel(cell, key);
    });
  }

  private isTitle(filled: string[]): boolean {
    return filled.length <= this.widestTitle && this.titles.has(titleShape(filled));
  }

  /** SAP marks totals and subtotals with stars, in a column of their own. */
  private isStarredTotal(row: Row, [first = '']: string[]): boolean {
    if (!stars.test(first)) return false;
    const column = row.cells.findIndex((cell) => cell.trim() !== '');
    return !this.location.header.cells[column]?.trim() && this.lacksRequired(row);
  }

  private isTotal(row: Row, filled: string[]): boolean {
    const first = filled[0] ?? '';
    if (!totalWord.test(first) && !rowCount.test(first)) return false;
    const others = filled.slice(1);
    if (others.length === 0) return true;
    return (
      (this.lacksRequired(row) || this.keyOf(row) === first) &&
      others.every((cell) => amount.test(cell) || totalWord.test(cell) || rowCount.test(cell))
    );
  }

  /** The cell of the first required column, which names the record. */
  private keyOf({ cells }: Row): string | undefined {
    const index = this.positions.find(([key]) => key === this.matcher.required[0])?.[1];
    return cells[index ?? -1]?.trim();
  }

  private lacksRequired({ cells }: Row): boolean {
    return this.positions.some(([key, index]) => this.matcher.required.includes(key) && !cells[index]?.trim());
  }
}

function filledCells({ cells }: Row): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

function isBlankOrRule({ kinds }: Row, filled: string[]): boolean {
  if (filled.length === 0) return !kinds?.includes('uncalculated');
  return filled.every((cell) => rule.test(cell)) && filled.some((cell) => cell.length >= 3);
}

/** A title line without the page number and time that change from page to page. */
function titleShape(filled: string[]): string {
  return filled.join(' ').replace(/\d+/g, '0').replace(/\s+/g, ' ');
}
