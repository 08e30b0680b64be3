import type { Page } from '../../api/paging.ts';
import { atStart, type Cursor, moveCursor } from './cursor.ts';

export interface Row {
  id: number | string;
  version?: number;
}

/** Beyond these, the page furthest from the cursor is let go. */
const mostRows = 500;
/** This many rows on either side of the cursor are never let go. */
const margin = 100;

/** What it takes to read a page again. */
interface Bookmark {
  after?: string;
  size: number;
}

export interface ListState<Item> {
  /** A window on the list, in the order that they were read. */
  rows: Item[];
  /** The pages that gave `rows`. */
  pages: Bookmark[];
  /** The pages before the window, whose rows were let go. */
  passed: Bookmark[];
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
  | { type: 'started'; page: Page<Item>; fromEnd: boolean }
  | { type: 'refreshed'; page: Page<Item> }
  | { type: 'extended'; page: Page<Item> }
  | { type: 'preceded'; page: Page<Item> }
  | { type: 'failed'; failure: string }
  | { type: 'moved'; by: number; height: number }
  | { type: 'changed'; item: Item };

export function emptyList<Item>(): ListState<Item> {
  return { rows: [], pages: [], passed: [], fromEnd: false, cursor: atStart, next: null, loading: true };
}

export function rowsPassed({ passed }: ListState<unknown>): number {
  return passed.reduce((sum, { size }) => sum + size, 0);
}

/** An answer that was on its way during a save must not undo what the save showed. */
export function newer<Item extends Row>(held: Item | undefined, read: Item): Item {
  return held && (held.version ?? 0) > (read.version ?? 0) ? held : read;
}

export function reduceList<Item extends Row>(state: ListState<Item>, event: ListEvent<Item>): ListState<Item> {
  const { rows, cursor } = state;
  switch (event.type) {
    case 'cleared':
      return emptyList();
    case 'asked':
      return { ...state, loading: true, failure: undefined };
    case 'started':
      return { ...refreshed({ ...emptyList<Item>(), rows }, event.page), fromEnd: event.fromEnd, cursor: atStart };
    case 'refreshed':
      return refreshed(state, event.page);
    case 'extended':
      return withoutFirstPage(extended(state, event.page));
    case 'preceded':
      return withoutLastPage(preceded(state, event.page));
    case 'failed':
      return { ...state, loading: false, failure: event.failure };
    case 'moved':
      return { ...state, cursor: moveCursor(cursor, state.fromEnd ? -event.by : event.by, rows.length, event.height) };
    case 'changed':
      return { ...state, rows: rows.map((row) => (row.id === event.item.id ? newer(row, event.item) : row)) };
  }
}

function refreshed<Item extends Row>(state: ListState<Item>, page: Page<Item>): ListState<Item> {
  const held = new Map(state.rows.map((row) => [row.id, row]));
  const rows = page.content.map((row) => newer(held.get(row.id), row));
  const { index, top } = state.cursor;
  const found = rows.findIndex(({ id }) => id === state.rows[index]?.id);
  const kept = found < 0 ? Math.max(0, Math.min(index, rows.length - 1)) : found;
  return {
    ...state,
    rows,
    pages: [{ after: state.pages[0]?.after, size: rows.length }],
    cursor: { index: kept, top: Math.max(0, top + kept - index) },
    next: page.next,
    total: page.totalElements === undefined ? undefined : { count: page.totalElements, capped: !!page.totalCapped },
    loading: false,
  };
}

const shifted = ({ index, top }: Cursor, by: number): Cursor => ({ index: index + by, top: Math.max(0, top + by) });

/** A row whose date was edited meanwhile comes twice. */
function notAmong<Item extends Row>(rows: Item[], read: Item[]): Item[] {
  const held = new Set(rows.map(({ id }) => id));
  return read.filter(({ id }) => !held.has(id));
}

function extended<Item extends Row>(state: ListState<Item>, { content, next }: Page<Item>): ListState<Item> {
  const added = notAmong(state.rows, content);
  return {
    ...state,
    rows: [...state.rows, ...added],
    pages: [...state.pages, { after: state.next ?? undefined, size: added.length }],
    next,
    loading: false,
  };
}

/** The page is read on into the window, so that rows that have joined it since leave no gap. */
function preceded<Item extends Row>(state: ListState<Item>, { content }: Page<Item>): ListState<Item> {
  const reached = content.findIndex(({ id }) => id === state.rows[0]?.id);
  const added = notAmong(state.rows, reached < 0 ? content : content.slice(0, reached));
  return {
    ...state,
    rows: [...added, ...state.rows],
    pages: [{ after: state.passed.at(-1)?.after, size: added.length }, ...state.pages],
    passed: state.passed.slice(0, -1),
    cursor: shifted(state.cursor, added.length),
    loading: false,
  };
}

function withoutFirstPage<Item>(state: ListState<Item>): ListState<Item> {
  const { rows, cursor, passed } = state;
  const [first, ...pages] = state.pages;
  if (!first || rows.length <= mostRows || cursor.index - first.size < margin) return state;
  const kept = { rows: rows.slice(first.size), pages, cursor: shifted(cursor, -first.size) };
  return withoutFirstPage({ ...state, ...kept, passed: [...passed, first] });
}

function withoutLastPage<Item>(state: ListState<Item>): ListState<Item> {
  const { rows, cursor, pages } = state;
  const last = pages.at(-1);
  const kept = rows.length - (last?.size ?? 0);
  if (!last?.after || rows.length <= mostRows || kept - cursor.index < margin) return state;
  return withoutLastPage({ ...state, rows: rows.slice(0, kept), pages: pages.slice(0, -1), next: last.after });
}
