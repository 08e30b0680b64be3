import { largestPage, type Page, type PageRequest, type Sort } from '../../api/paging.ts';
import type { Actions } from '../shell/layers.ts';
import type { Shell, Store } from '../shell/shell.ts';
import { Latest } from '../shell/work.ts';
import { errorText } from '../text/messages.ts';
import { moveActions } from './cursor.ts';
import { emptyList, type ListEvent, type ListState, type Row, reduceList } from './list.ts';

const pageSize = 100;
/** The next page is asked for while this many rows are still ahead of the cursor. */
const rowsAhead = 50;

interface Source<Item, Field extends string> {
  sort: Sort<Field>;
  read(request: PageRequest<Field>): Promise<Page<Item>>;
}

/** Any paged route as a list that reads on as its cursor moves, and holds only the rows around it. */
export class PagedList<Item extends Row, Field extends string> {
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
    return this.#start(false);
  }

  /** Keeps the cursor on its row. */
  async refresh(): Promise<void> {
    const { fromEnd, cursor, pages } = this.state;
    const after = pages[0]?.after;
    const request = { after, pageSize: Math.min(largestPage, cursor.index + pageSize), total: 'capped' } as const;
    await this.#read(fromEnd, request, (page) => ({ type: 'refreshed', page }));
    if (after && this.state.rows.length === 0 && !this.state.loading) await this.restart();
  }

  changed(item: Item): void {
    this.#store.dispatch({ type: 'changed', item });
  }

  /** Puts the cursor on a row that has been read. It says whether there is one. */
  goTo(id: Item['id'], height: number): boolean {
    const { rows, cursor, fromEnd } = this.state;
    const by = rows.findIndex((row) => row.id === id) - cursor.index;
    if (cursor.index + by < 0) return false;
    this.#store.dispatch({ type: 'moved', by: fromEnd ? -by : by, height });
    return true;
  }

  actions(height: number): Actions {
    return moveActions((by) => this.#move(by, height), height);
  }

  #move(by: number, height: number): void | Promise<void> {
    const { rows, cursor, next, fromEnd, passed } = this.state;
    const hasBefore = passed.length > 0;
    const target = cursor.index + (fromEnd ? -by : by);
    if (next && target === Infinity) return this.#start(!fromEnd);
    if (hasBefore && target === -Infinity) return this.#start(fromEnd);
    const step = (): void => {
      this.#store.dispatch({ type: 'moved', by, height });
      const { index } = this.state.cursor;
      if (index < rowsAhead) this.#precede();
      if (index + rowsAhead >= this.state.rows.length) this.#extend();
    };
    if (next && target >= rows.length) return this.#extend().then(step);
    return hasBefore && target < 0 ? this.#precede().then(step) : step();
  }

  #start(fromEnd: boolean): Promise<void> {
    return this.#read(fromEnd, { pageSize, total: 'capped' }, (page) => ({ type: 'started', page, fromEnd }));
  }

  #precede(): Promise<void> {
    const { passed, loading, fromEnd } = this.state;
    const last = passed.at(-1);
    if (loading || !last) return this.#reading;
    const size = Math.min(largestPage, last.size + rowsAhead);
    return this.#read(fromEnd, { after: last.after, pageSize: size, total: 'none' }, (page) => ({
      type: 'preceded',
      page,
    }));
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
