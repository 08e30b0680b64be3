import type { Order } from '../../api/order.ts';
import type { Found, Hit } from '../../api/routes/search.ts';
import { keyOf } from '../keys.ts';
import type { Key } from '../terminal/key-reader.ts';
import { atStart, type Cursor, moveCursor } from './cursor.ts';
import { edit, type TextField, textField, textOf } from './text-field.ts';

export interface SearchState extends Found {
  field: TextField;
  /** The text that `hits` or `failure` answer. It lags behind the field while an answer is on its way. */
  answered: string;
  failure?: string;
  cursor: Cursor;
  /** The user has picked a row, so Enter takes that one whatever the text says. */
  picked: boolean;
  /** A result was opened. The text then acts as if selected: the next caller's number replaces it. */
  used: boolean;
}

type SearchEvent =
  | { type: 'edited'; field: TextField }
  | ({ type: 'answered'; text: string; failure?: string } & Found)
  | { type: 'used' }
  | { type: 'moved'; by: number; height: number }
  | { type: 'orderChanged'; order: Order };

export const nothingFound: Found = { hits: [], more: false, suggestion: null };

export function newSearch(text: string): SearchState {
  return { field: textField(text), answered: '', ...nothingFound, cursor: atStart, picked: false, used: false };
}

export function queryOf({ field }: SearchState): string {
  return textOf(field).trim();
}

/** The field after a key, or `undefined` when the key is not one that edits. */
export function editQuery({ field, used }: SearchState, key: Key): TextField | undefined {
  const start = used && key.text !== undefined ? textField() : field;
  // Habit presses the search key even when the search is already open.
  return key.name === keyOf('search') && !textOf(start) ? start : edit(start, key);
}

export function reduceSearch(state: SearchState, event: SearchEvent): SearchState {
  switch (event.type) {
    case 'edited':
      return { ...state, field: event.field, used: false };
    case 'used':
      return { ...state, used: true };
    case 'answered': {
      const { text, hits, more, suggestion, failure } = event;
      return { ...state, answered: text, hits, more, suggestion, failure, cursor: atStart, picked: false };
    }
    case 'moved':
      return { ...state, cursor: moveCursor(state.cursor, event.by, state.hits.length, event.height), picked: true };
    case 'orderChanged': {
      const { id, status, statusName } = event.order;
      const changed = (hit: Hit): Hit => (hit.kind === 'order' && hit.id === id ? { ...hit, status, statusName } : hit);
      return { ...state, hits: state.hits.map(changed) };
    }
  }
}
