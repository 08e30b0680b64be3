import type { InputFile, InputRow, KeyedRows, RowProblem } from '../../domain/imports/source.ts';
import { PackedTexts } from '../../sheets/packed-texts.ts';
import { KeyIndex } from './key-index.ts';

const noProblems: readonly RowProblem[] = [];
const absent = {};

const isPlain = (value: unknown): boolean =>
  typeof value === 'string' || typeof value === 'boolean' || value === null || Number.isSafeInteger(value);

/** The checked rows of one file, as JSON outside the heap: as objects, a million would take a gigabyte. */
export class PackedRows implements KeyedRows<InputRow> {
  private readonly names: string[];
  private readonly texts = new PackedTexts();
  /** Rows with problems, or with values that JSON might not give back as they were. */
  private readonly unpacked = new Map<number, InputRow>();
  /** A row without a key is under the empty one. */
  private readonly byKey = new KeyIndex();

  constructor(private readonly file: InputFile) {
    this.names = [...file.headers.keys()];
  }

  get length(): number {
    return this.texts.count;
  }

  add(number: number, values: Record<string, unknown>, problems: readonly RowProblem[]): void {
    const index = this.length;
    const cells: unknown[] = [number];
    let packs = problems.length === 0;
    for (const name of this.names) {
      const value = values[name];
      packs &&= value === undefined || isPlain(value);
      cells.push(value === undefined ? absent : value);
    }
    this.texts.add(packs ? JSON.stringify(cells) : '');
    if (!packs) this.unpacked.set(index, { file: this.file, index, number, values, problems });

    const { keyColumn } = this.file.source;
    if (keyColumn) this.byKey.add(String(values[keyColumn] ?? ''));
  }

  at(index: number): InputRow {
    const kept = this.unpacked.get(index);
    if (kept) return kept;
    const cells: [number, ...unknown[]] = JSON.parse(this.texts.textAt(index));
    const values: Record<string, unknown> = {};
    let place = 1;
    for (const name of this.names) {
      const value = cells[place++];
      if (value === null || typeof value !== 'object') values[name] = value;
    }
    return { file: this.file, index, number: cells[0], values, problems: noProblems };
  }

  all(): InputRow[] {
    return Array.from({ length: this.length }, (_, index) => this.at(index));
  }

  *keys(): Iterable<string> {
    for (const key of this.byKey.keys()) if (key !== '') yield key;
  }

  has(key: string): boolean {
    return key !== '' && this.byKey.rowsOf(key).length > 0;
  }

  get(key: string | undefined): InputRow[] {
    return this.byKey.rowsOf(key ?? '').map((index) => this.at(index));
  }
}
