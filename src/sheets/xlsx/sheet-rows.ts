import { limits, overLimit } from '../limits.ts';
import { damaged } from '../refusals.ts';
import { type CellKind, cellAddress, type Row, type Wanted } from '../rows.ts';
import type { Archive } from './archive.ts';
import { CellText } from './cell-text.ts';
import type { SharedStrings } from './shared-strings.ts';
import type { NumberFormat } from './styles.ts';
import { isoText, maskedText, numberText, serialText } from './values.ts';
import { visitInChunks } from './xml.ts';
import type { Attributes, XmlVisitor } from './xml-scanner.ts';

/** What the cells of every sheet refer to. */
export interface Lookups {
  strings: SharedStrings;
  formats: NumberFormat[];
  date1904: boolean;
}

export async function* sheetRows(
  archive: Archive,
  part: string,
  lookups: Lookups,
  wanted?: Wanted,
): AsyncGenerator<{ rows: Row[]; share: number }> {
  const builder = new RowBuilder(archive.name, lookups, wanted);
  for await (const share of visitInChunks(archive, part, builder)) {
    if (builder.finished.length > 0) yield { rows: builder.finished.splice(0), share };
  }
}

class RowBuilder implements XmlVisitor {
  readonly finished: Row[] = [];
  private row: Row = { number: 0, cells: [] };
  private rowCount = 0;
  private column = -1;
  private inCell = false;
  private type: string | undefined;
  private style: string | undefined;
  private filled = 0;
  private rowCharacters = 0;
  private characters = 0;
  private hasFormula = false;
  private readonly content: CellText;

  constructor(
    private readonly fileName: string,
    private readonly lookups: Lookups,
    private readonly wanted: Wanted | undefined,
  ) {
    this.content = new CellText(fileName);
  }

  open(tag: string, attributes: Attributes): void {
    if (this.inCell) {
      if (tag === 'f') this.hasFormula = true;
      else this.content.open(tag);
    } else if (tag === 'c') {
      this.column = columnIndex(attributes.get('r')) ?? this.column + 1;
      if (this.isUnwanted()) return;
      this.inCell = true;
      this.type = attributes.get('t');
      this.style = this.type === 's' ? undefined : attributes.get('s');
      this.hasFormula = false;
    } else if (tag === 'row') {
      const stated = Number(attributes.get('r'));
      const number = Number.isInteger(stated) && stated > 0 ? stated : this.row.number + 1;
      if (Math.max(number, ++this.rowCount) > limits.rows) throw overLimit(this.fileName, 'rows');
      this.row = { number, cells: [], kinds: undefined };
      this.filled = 0;
      this.rowCharacters = 0;
      this.column = -1;
    }
  }

  text(text: string): void {
    this.content.add(text);
  }

  close(tag: string): void {
    if (!this.inCell) {
      if (tag === 'row' && this.row.cells.length > 0) this.finished.push(this.row);
    } else if (tag === 'c') {
      this.finishCell();
      this.inCell = false;
    } else this.content.close(tag);
  }

  private isUnwanted(): boolean {
    const { wanted, column } = this;
    return !!wanted && this.filled >= wanted.leading && column < limits.columns && !wanted.columns.has(column);
  }

  private finishCell(): void {
    const { type, style } = this;
    const { found } = this.content;
    const stored = this.content.take();
    const isText = type === 'str' || type === 'inlineStr';
    if (isText && found) this.put(stored);
    else if (stored.trim() === '') this.put('', this.hasFormula ? 'uncalculated' : undefined);
    else if (type === 's') this.put(this.sharedString(stored));
    else if (type === 'b') this.put(stored === '1' || stored === 'true' ? 'TRUE' : 'FALSE');
    else if (type === 'e') this.put(stored, 'error');
    else if (type === 'd') this.put(isoText(stored), 'date');
    else this.putNumber(stored, this.lookups.formats[Number(style ?? 0)]);
  }

  private sharedString(index: string): string {
    const text = this.lookups.strings.get(Number(index));
    if (text === undefined) throw damaged(this.fileName, `the text of ${this.place()} is missing`);
    return text;
  }

  private putNumber(stored: string, format: NumberFormat): void {
    const number = numberText(stored);
    if (number === undefined) this.put(stored);
    else if (typeof format === 'string') {
      const date = serialText(Number(stored), format, this.lookups.date1904);
      this.put(date ?? number, date ? 'date' : 'number');
    } else this.put(format ? maskedText(number, format.mask) : number, 'number');
  }

  private put(text: string, kind?: CellKind): void {
    // Formatting alone often reaches to the sheet's last column.
    if (text === '' && !kind) return;
    if (this.column >= limits.columns) throw overLimit(this.fileName, 'columns', `row ${this.row.number}`);
    if (text.length > limits.cellCharacters) throw overLimit(this.fileName, 'cellCharacters', this.place());
    // A shared string takes its room again in every cell that shows it.
    this.rowCharacters += text.length;
    this.characters += text.length;
    if (this.rowCharacters > limits.rowCharacters)
      throw overLimit(this.fileName, 'rowCharacters', `row ${this.row.number}`);
    if (this.characters > limits.unpackedBytes) throw overLimit(this.fileName, 'unpackedBytes');
    const { row, column } = this;
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
    if (this.wanted && text.trim() !== '') this.filled++;
    if (kind) {
      row.kinds ??= [];
      row.kinds[column] = kind;
    }
  }

  private place(): string {
    return `cell ${cellAddress(Math.min(this.column, 16_383), this.row.number)}`;
  }
}

function columnIndex(address = ''): number | undefined {
  let column = 0;
  for (let index = 0; index < address.length; index++) {
    const letter = (address.charCodeAt(index) | 0x20) - 96;
    if (letter < 1 || letter > 26) break;
    column = column * 26 + letter;
  }
  return column > 0 ? column - 1 : undefined;
}
