import type { Order } from '../../api/order.ts';
import type { Shell } from '../shell/shell.ts';
import { newer } from './list.ts';
import type { FilterInput } from './order-query.ts';

/** The selected orders of a list. Of all matches it holds only the ids. */
export class Selection {
  #ids = new Set<number>();
  /** Those picked by hand, as they were last seen. */
  readonly #picked = new Map<number, Order>();
  #matches: { filter: FilterInput; words: string[] | undefined; isWhole: boolean } | undefined;
  readonly #redraw: () => void;

  constructor(shell: Shell) {
    this.#redraw = shell.host.redraw;
  }

  get count(): number {
    return this.#ids.size;
  }

  get ids(): number[] {
    return [...this.#ids];
  }

  /** What an order that nobody has looked at must still match when its turn comes. */
  get filter(): FilterInput {
    return this.#matches?.filter ?? { region: 'all', season: 'all' };
  }

  get isAllMatches(): boolean {
    return this.#matches?.isWhole ?? false;
  }

  /** The command that lists exactly these. */
  get listWords(): string[] | undefined {
    return this.isAllMatches ? this.#matches?.words : undefined;
  }

  has({ id }: Order): boolean {
    return this.#ids.has(id);
  }

  /** The selected orders that have been read, given the `rows` that the list holds. */
  known(rows: Order[]): Order[] {
    const known = new Map(this.#picked);
    for (const row of rows) if (this.has(row)) known.set(row.id, newer(known.get(row.id), row));
    return [...known.values()];
  }

  toggle(order: Order): void {
    if (this.has(order)) {
      this.remove(order.id);
      return;
    }
    this.#ids.add(order.id);
    this.#picked.set(order.id, order);
    this.#edited();
  }

  remove(id: number): void {
    this.#ids.delete(id);
    this.#picked.delete(id);
    this.#edited();
  }

  selectAll(ids: number[], filter: FilterInput, words: string[] | undefined): void {
    this.clear();
    this.#ids = new Set(ids);
    if (ids.length > 0) this.#matches = { filter, words, isWhole: true };
  }

  clear(): void {
    this.#ids.clear();
    this.#picked.clear();
    this.#edited();
  }

  changed(order: Order): void {
    const held = this.#picked.get(order.id);
    if (held) this.#picked.set(order.id, newer(held, order));
  }

  #edited(): void {
    this.#matches = this.#matches && this.count > 0 ? { ...this.#matches, isWhole: false } : undefined;
    this.#redraw();
  }
}
