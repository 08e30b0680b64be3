import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Order } from '../../../api/order.ts';
import { isRefusalOfOne } from '../../../domain/errors.ts';
import { statusLabel } from '../../../domain/orders/status.ts';
import { joinText } from '../../../resources/view.ts';
import { offersFor, refusalFor } from '../../keys/order-guards.ts';
import type { Shell } from '../../shell/shell.ts';
import type { Selection } from '../../state/selection.ts';
import { errorText } from '../../text/messages.ts';
import { type Change, sendChange } from './target.ts';

const readAtOnce = 100;
const frameMs = 100;

/** Order numbers, under what there is to say of them. */
export type Remarks = Map<string, number[]>;

function remark(remarks: Remarks, text: string, { number }: Order): void {
  const numbers = remarks.get(text);
  if (numbers) numbers.push(number);
  else remarks.set(text, [number]);
}

/** One change to each order of a selection. Whichever is not changed stays selected. */
export class Batch {
  readonly total: number;
  readonly changed: number[] = [];
  readonly failures: Remarks = new Map();
  readonly warnings: Remarks = new Map();
  failed = 0;
  /** They left the filter, or the user's reach, before their turn. */
  gone = 0;
  /** Why the rest was not tried. */
  stopped: string | undefined;
  readonly #shell: Shell;
  readonly #selection: Selection;
  readonly #change: Change;
  readonly #seenVersions: Map<number, number>;
  #drawnAt = 0;

  constructor(shell: Shell, selection: Selection, seen: Order[], change: Change) {
    this.#shell = shell;
    this.#selection = selection;
    this.#change = change;
    this.#seenVersions = new Map(seen.map(({ id, version }) => [id, version]));
    this.total = selection.count;
  }

  get tried(): number {
    return this.changed.length + this.failed + this.gone;
  }

  get #goesOn(): boolean {
    return !this.stopped && !this.#shell.host.work.ended;
  }

  async run(): Promise<void> {
    const { ids, filter } = this.#selection;
    const { api } = this.#shell.session;
    try {
      for (let at = 0; at < ids.length && this.#goesOn; at += readAtOnce) {
        const some = ids.slice(at, at + readAtOnce);
        const sort = { field: 'number', dir: 'asc' } as const;
        const { content } = await api.orders.page({ ...filter, ids: some, sort, pageSize: readAtOnce, total: 'none' });
        for (const id of some.filter((each) => !content.some((order) => order.id === each))) {
          this.gone += 1;
          this.#selection.remove(id);
        }
        await this.#changeAll(content);
      }
    } catch (error) {
      this.stopped = errorText(error);
    }
  }

  async #changeAll(orders: Order[]): Promise<void> {
    const fit = orders.filter((order) => {
      const why = this.#whyNot(order);
      if (why) this.#fail([order], why);
      return !why;
    });
    const turns = 'sendAll' in this.#change && fit.length > 0 ? [fit] : fit.map((order) => [order]);
    await this.#letDraw();
    for (const turn of turns) {
      if (!this.#goesOn) return;
      await this.#send(turn);
      await this.#letDraw();
    }
  }

  #whyNot(order: Order): string | undefined {
    const seen = this.#seenVersions.get(order.id) ?? order.version;
    if (seen !== order.version) {
      this.#shell.orderChanged(order);
      return 'Someone else changed it meanwhile. Check it, then try again.';
    }
    const { account } = this.#shell.session;
    if (!refusalFor(this.#change.action, order, account)) return undefined;
    const offer = offersFor(order, account).find(({ action }) => action === this.#change.action);
    return `${statusLabel(order.status)}: ${offer?.reason}`;
  }

  async #send(orders: Order[]): Promise<void> {
    try {
      for (const { warnings, changes: _, ...order } of await sendChange(this.#change, orders)) {
        this.changed.push(order.number);
        for (const warning of warnings) remark(this.warnings, warning, order);
        this.#selection.remove(order.id);
        this.#shell.orderChanged(order);
      }
    } catch (thrown) {
      if (!isRefusalOfOne(thrown)) throw thrown;
      const { message, errors, hint } = thrown;
      this.#fail(
        orders,
        joinText('\n', ...errors.map((each) => `${each.field}: ${each.message}`)) || joinText(' ', message, hint),
      );
    }
  }

  #fail(orders: Order[], why: string): void {
    this.failed += orders.length;
    for (const order of orders) remark(this.failures, why, order);
  }

  /** An embedded workspace answers without ever yielding, which would keep out the frames and the Esc key. */
  async #letDraw(): Promise<void> {
    if (performance.now() - this.#drawnAt < frameMs) return;
    this.#shell.host.redraw();
    await nextTurn();
    this.#drawnAt = performance.now();
  }
}
