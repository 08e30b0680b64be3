import { largestPage } from '../../api/paging.ts';
import { PlannerError } from '../../domain/errors.ts';
import { counted } from '../../domain/text.ts';
import { type Values, withoutBlanks } from '../form/fields.ts';
import { keyOf } from '../keys.ts';
import type { Shell, Store } from '../shell/shell.ts';
import type { Row } from '../state/list.ts';
import { PagedList } from '../state/paged-list.ts';
import type { ListDescription } from './description.ts';
import { Picks } from './picks.ts';
import { filterOf, listWords, type Query } from './query.ts';

type Chosen = Omit<Query, 'region'>;

/** A described list as it stands: what is asked for, what was read and what is selected. It knows no keys. */
export class Listing<Item extends Row> {
  readonly shell: Shell;
  readonly described: ListDescription<Item>;
  readonly rows: PagedList<Item, string>;
  readonly picks: Picks<Item>;
  readonly #chosen: Store<Chosen, Chosen>;

  constructor(shell: Shell, described: ListDescription<Item>, filters: Values) {
    const chosen = shell.value<Chosen>({ filters, text: '', sort: described.defaultSort });
    this.shell = shell;
    this.described = described;
    this.picks = new Picks(shell);
    this.#chosen = chosen;
    this.rows = new PagedList(shell, {
      get sort() {
        return chosen.state.sort;
      },
      read: (request) => described.page(shell.session.api, { ...filterOf(described, this.query), ...request }),
    });
  }

  get query(): Query {
    return { ...this.#chosen.state, region: this.shell.state.region };
  }

  get isFiltered(): boolean {
    return this.query.text !== '' || Object.keys(this.query.filters).length > 0;
  }

  /** An action must never reach rows that the list no longer shows, so only a new sort keeps the selection. */
  choose(change: Partial<Chosen>): Promise<void> {
    if (!change.sort) this.picks.reset();
    const chosen = { ...this.#chosen.state, ...change };
    this.#chosen.dispatch({ ...chosen, filters: withoutBlanks(chosen.filters) });
    return this.rows.restart();
  }

  /** As `choose`, and shows the command that lists the same. */
  requery(change: Partial<Chosen>): Promise<void> {
    const read = this.choose(change);
    this.showCommand();
    return read;
  }

  showCommand(): void {
    const words = listWords(this.described, this.query);
    if (words) this.shell.done(undefined, words);
  }

  async selectAll(): Promise<void> {
    const { described, query, picks } = this;
    if (picks.isAllMatches) return picks.reset();
    const request = { ...filterOf(described, query), sort: query.sort, pageSize: largestPage, total: 'none' } as const;
    const { content, next } = await described.page(this.shell.session.api, request);
    if (!next) return picks.reset(content);
    throw new PlannerError('usage', `At most ${counted(largestPage, ...described.noun)} can be selected at once.`, {
      hint: `Press ${keyOf('filter')} to narrow the list.`,
    });
  }
}
