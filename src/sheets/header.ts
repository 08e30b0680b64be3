import type { Row } from './rows.ts';

export interface ColumnSpec {
  /** The technical name first, then looser labels. A header that matches an earlier one wins. */
  labels: readonly string[];
  required?: boolean;
}

export type Columns<Key extends string = string> = Record<Key, ColumnSpec>;

/** Longer than any label, however it is padded. */
const longestLabel = 300;

/** A label without its letter case, spacing and punctuation. */
function foldLabel(label: string): string {
  if (label.length > longestLabel) return label;
  return label
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}_.:*'/-]/gu, '');
}

/** Finds declared columns among the cells of a row. */
export class HeaderMatcher<Key extends string> {
  readonly keys: Key[];
  readonly required: Key[];
  private readonly labels = new Map<string, { key: Key; rank: number; label: string }[]>();

  constructor(columns: Columns<Key>) {
    this.keys = Object.keys(columns) as Key[];
    this.required = this.keys.filter((key) => columns[key].required);
    for (const key of this.keys) {
      columns[key].labels.forEach((label, rank) => {
        const folded = foldLabel(label);
        this.labels.set(folded, [...(this.labels.get(folded) ?? []), { key, rank, label: label.toLowerCase() }]);
      });
    }
  }

  /** Whether the cell names the given column or, without one, any column. */
  isLabel(cell: string, key?: Key): boolean {
    return this.labels.get(foldLabel(cell))?.some((label) => key === undefined || label.key === key) ?? false;
  }

  /** How many of the found columns go by their technical name. */
  technicalNames({ cells }: Row, positions: Map<Key, number>): number {
    return [...positions].filter(([key, index]) =>
      this.labels.get(foldLabel(cells[index] ?? ''))?.some((label) => label.key === key && label.rank === 0),
    ).length;
  }

  /** The index of each column that the row names. A cell serves one column. */
  positions({ cells }: Row): Map<Key, number> {
    const matches = cells.flatMap((cell, index) =>
      (this.labels.get(foldLabel(cell)) ?? []).map(({ key, rank, label }) => {
        // "Name 1" folds to the technical name NAME1, yet must not beat it.
        const loose = rank === 0 && cell.trim().toLowerCase() !== label;
        return { key, index, rank: loose ? 0.5 : rank };
      }),
    );
    const positions = new Map<Key, number>();
    const taken = new Set<number>();
    for (const { key, index } of matches.sort((a, b) => a.rank - b.rank)) {
      if (positions.has(key) || taken.has(index)) continue;
      positions.set(key, index);
      taken.add(index);
    }
    return positions;
  }
}
