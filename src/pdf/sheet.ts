/** A document is plain data: sheets of sections of rows of cells. Lengths are in points. */
export interface Text {
  text: string;
  size?: number;
  bold?: boolean;
  tone?: Tone;
}
export type Tone = 'plain' | 'muted' | 'warning';

export interface Cell {
  /** Each starts on a line of its own. */
  texts: Text[];
  /** Its share of the row's width, against 1 for a cell without. */
  span?: number;
  align?: 'right';
  /** A box to tick, before the text. */
  tick?: boolean;
  look?: 'open' | 'shaded' | 'alert';
  padding?: number;
}

export interface Row {
  cells: Cell[];
  /** Room to write in. */
  minHeight?: number;
  /** The row is one of so many that fill a page, and its text shrinks to fit. */
  perPage?: number;
}

export interface Section {
  title?: string;
  /** Repeated, with the title, on each page that the rows run on to. */
  header?: Row;
  /** Without any, the section is left out. */
  rows: Row[];
}

/** It starts on a new page, and counts its own pages. */
export interface Sheet {
  size: readonly [width: number, height: number];
  margin: number;
  /** At the top of each page. */
  head: Row[];
  /** At the bottom of each page, beside its number. */
  footer?: string;
  sections: Section[];
}
