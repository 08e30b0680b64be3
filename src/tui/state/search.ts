import type { Order } from '../../api/routes/orders.ts';
import type { Hit } from '../../api/routes/search.ts';
import { atStart, type Cursor, moveCursor } from './cursor.ts';
import { type TextField, textField, textOf } from './text-field.ts';

export interface SearchState {
  field: TextField;
  /** The text that `hits` or `failure` answer. It lags behind the field while an answer is on its way. */
  answered: string;
  hits: Hit[];
  more: boolean;
  failure?: string;
  cursor: Cursor;
  /** The user has picked a row, so Enter takes that one whatever the text says. */
  picked: boolean;
}

export type SearchEvent =
  | { type: 'edited'; field: TextField }
  | { type: 'answered'; text: string; hits: Hit[]; more: boolean; failure?: string }
  | { type: 'moved'; by: number; height: number }
  | { type: 'orderChanged'; order: Order };

export function newSearch(text: string): SearchState {
  return { field: textField(text), answered: '', hits: [], more: false, cursor: atStart, picked: false };
}

export function queryOf({ field }: SearchState): string {
  return textOf(field).trim();
}

export function reduceSearch(state: SearchState, event: SearchEvent): SearchState {
  switch (event.type) {
    case 'edited':
      return { ...state, field: event.field };
    case 'answered': {
      const { text, hits, more, failure } = event;
      return { ...state, answered: text, hits, more, failure, cursor: atStart, picked: false };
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
