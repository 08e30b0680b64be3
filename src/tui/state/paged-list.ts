import { largestPage, type Page, type PageRequest, type Sort } from '../../api/paging.ts';
import type { Actions } from '../shell/layers.ts';
import type { Shell, Store } from '../shell/shell.ts';
import { Latest } from '../shell/work.ts';
import { errorText } from '../text/messages.ts';
import { moveActions } from './cursor.ts';
import { emptyList, type ListEvent, type ListState, reduceList, type Versioned } from './list.ts';

const pageSize = 100;
/** The next page is asked for while this many rows are still ahead of the cursor. */
const rowsAhead = 50;

export interface Source<Item, Field extends string> {
  sort: Sort<Field>;
  read(request: PageRequest<Field>): Promise<Page<Item>>;
}

/** Any paged route as a list that reads on as its cursor moves. */
export class PagedList<Item extends Versioned, Field extends string> {
  readonly #shell: Shell;
  readonly #source: Source<Item, Field>;
  readonly #store: Store<ListState<Item>, ListEvent<Item>>;
  readonly #latest: Latest;
  #reading: Promise<void> = Promise.resolve();

  constructor(shell: Shell, source: Source<Item, Field>) {
    this.#shell = shell;
    this.#source = source;
    this.#store = shell.store(reduceList<Item>, emptyList<Item>());
    this.#latest = new Latest(shell.host.work);
  }

  get state(): ListState<Item> {
    return this.#store.state;
  }

  get current(): Item | undefined {
    return this.state.rows[this.state.cursor.index];
  }

  /** Starts again from the first row, as after a change of filter. */
  restart(): Promise<void> {
    this.#store.dispatch({ type: 'cleared' });
    return this.refresh();
  }

  /** Keeps the cursor on its row. */
  refresh(): Promise<void> {
    return this.#load(this.state.fromEnd, Math.min(largestPage, this.state.cursor.index + pageSize));
  }

  changed(item: Item): void {
    this.#store.dispatch({ type: 'changed', item });
  }

  actions(height: number): Actions {
    return moveActions((by) => this.#move(by, height), height);
  }

  #move(by: number, height: number): void | Promise<void> {
    const { rows, cursor, next, fromEnd } = this.state;
    const target = cursor.index + (fromEnd ? -by : by);
    if (next && target === Infinity) return this.#load(!fromEnd, pageSize);
    const step = (): void => {
      this.#store.dispatch({ type: 'moved', by, height });
      if (this.state.cursor.index + rowsAhead >= this.state.rows.length) this.#extend();
    };
    return next && target >= rows.length ? this.#extend().then(step) : step();
  }

  #load(fromEnd: boolean, size: number): Promise<void> {
    return this.#read(fromEnd, { pageSize: size, total: 'capped' }, (page) => ({ type: 'loaded', page, fromEnd }));
  }

  #extend(): Promise<void> {
    const { next, loading, fromEnd } = this.state;
    if (loading || !next) return this.#reading;
    return this.#read(fromEnd, { pageSize, after: next, total: 'none' }, (page) => ({ type: 'extended', page }));
  }

  #read(fromEnd: boolean, request: PageRequest<Field>, event: (page: Page<Item>) => ListEvent<Item>): Promise<void> {
    const { sort, read } = this.#source;
    const opposite = sort.dir === 'asc' ? 'desc' : 'asc';
    this.#store.dispatch({ type: 'asked' });
    this.#reading = this.#latest.ask({
      ask: () => read({ ...request, sort: { field: sort.field, dir: fromEnd ? opposite : sort.dir } }),
      answered: (page) => this.#store.dispatch(event(page)),
      failed: (error) => {
        this.#store.dispatch({ type: 'failed', failure: errorText(error) });
        if (this.state.rows.length > 0) this.#shell.fail(error);
      },
    });
    return this.#reading;
  }
}
