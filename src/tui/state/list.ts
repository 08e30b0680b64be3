import type { Page } from '../../api/paging.ts';
import { atStart, type Cursor, moveCursor } from './cursor.ts';

export interface Versioned {
  id: number;
  version: number;
}

export interface ListState<Item> {
  /** In the order that they were read. */
  rows: Item[];
  /** A cursor only pages forwards, so the end of a long list is read in the opposite order and shown upside down. */
  fromEnd: boolean;
  cursor: Cursor;
  next: string | null;
  total?: { count: number; capped: boolean };
  loading: boolean;
  /** Why there are no rows. */
  failure?: string;
}

export type ListEvent<Item> =
  | { type: 'cleared' }
  | { type: 'asked' }
  | { type: 'loaded'; page: Page<Item>; fromEnd: boolean }
  | { type: 'extended'; page: Page<Item> }
  | { type: 'failed'; failure: string }
  | { type: 'moved'; by: number; height: number }
  | { type: 'changed'; item: Item };

export function emptyList<Item>(): ListState<Item> {
  return { rows: [], fromEnd: false, cursor: atStart, next: null, loading: true };
}

/** An answer that was on its way during a save must not undo what the save showed. */
export function newer<Item extends Versioned>(held: Item | undefined, read: Item): Item {
  return held && held.version > read.version ? held : read;
}

export function reduceList<Item extends Versioned>(state: ListState<Item>, event: ListEvent<Item>): ListState<Item> {
  const { rows, cursor } = state;
  switch (event.type) {
    case 'cleared':
      return emptyList();
    case 'asked':
      return { ...state, loading: true, failure: undefined };
    case 'loaded':
      return loaded(state, event.page, event.fromEnd);
    case 'extended': {
      // A row whose date was edited meanwhile comes twice.
      const held = new Set(rows.map(({ id }) => id));
      const added = event.page.content.filter(({ id }) => !held.has(id));
      return { ...state, rows: [...rows, ...added], next: event.page.next, loading: false };
    }
    case 'failed':
      return { ...state, loading: false, failure: event.failure };
    case 'moved':
      return { ...state, cursor: moveCursor(cursor, state.fromEnd ? -event.by : event.by, rows.length, event.height) };
    case 'changed':
      return { ...state, rows: rows.map((row) => (row.id === event.item.id ? newer(row, event.item) : row)) };
  }
}

function loaded<Item extends Versioned>(state: ListState<Item>, page: Page<Item>, fromEnd: boolean): ListState<Item> {
  const held = new Map(state.rows.map((row) => [row.id, row]));
  const rows = page.content.map((row) => newer(held.get(row.id), row));
  const { index, top } = state.cursor;
  const found = rows.findIndex(({ id }) => id === state.rows[index]?.id);
  const kept = found < 0 ? Math.max(0, Math.min(index, rows.length - 1)) : found;
  return {
    rows,
    fromEnd,
    cursor: fromEnd === state.fromEnd ? { index: kept, top: Math.max(0, top + kept - index) } : atStart,
    next: page.next,
    total: page.totalElements === undefined ? undefined : { count: page.totalElements, capped: !!page.totalCapped },
    loading: false,
  };
}
