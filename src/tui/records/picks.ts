import type { Shell } from '../shell/shell.ts';
import { newer, type Row } from '../state/list.ts';

/** The selected rows of a list, as they were last seen. */
export class Picks<Item extends Row> {
  isAllMatches = false;
  readonly #picked = new Map<Item['id'], Item>();
  readonly #redraw: () => void;

  constructor(shell: Shell) {
    this.#redraw = shell.host.redraw;
  }

  get count(): number {
    return this.#picked.size;
  }

  /** `rows` are those that the list holds, which may have been read since. */
  items(rows: Item[]): Item[] {
    for (const row of rows) if (this.has(row)) this.#picked.set(row.id, newer(this.#picked.get(row.id), row));
    return [...this.#picked.values()];
  }

  has({ id }: Item): boolean {
    return this.#picked.has(id);
  }

  toggle(item: Item): void {
    if (!this.#picked.delete(item.id)) this.#picked.set(item.id, item);
    this.isAllMatches = false;
    this.#redraw();
  }

  remove(item: Item): void {
    if (this.has(item)) this.toggle(item);
  }

  /** All matches, or none. */
  reset(matches: Item[] = []): void {
    this.#picked.clear();
    for (const item of matches) this.#picked.set(item.id, item);
    this.isAllMatches = matches.length > 0;
    this.#redraw();
  }
}
