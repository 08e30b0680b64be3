import type { Order } from '../../api/order.ts';
import { wallClock } from '../../domain/days.ts';
import { asPlannerError, PlannerError } from '../../domain/errors.ts';
import { statuses, statusLabel } from '../../domain/orders/status.ts';
import { refusalOf, transitions } from '../../domain/orders/transitions.ts';
import { statusTone } from '../../resources/orders.ts';
import { joinText } from '../../resources/view.ts';
import type { Shell, Store } from '../shell/shell.ts';
import { errorText } from '../text/messages.ts';
import type { Spans } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';

const changes = {
  cancel: { status: statuses.cancelled.code, done: 'cancelled' },
  reopen: { status: statuses.scheduled.code, done: 'reopened' },
};

interface State {
  /** As the user last saw it. Its version goes with the change. */
  order: Order;
  problem?: string;
}

/** What the cancel and reopen dialogs share. After a failure the dialog stays open, with what was typed. */
export class StatusChange {
  readonly #shell: Shell;
  readonly #action: keyof typeof changes;
  readonly #store: Store<State, Partial<State>>;

  constructor(shell: Shell, action: keyof typeof changes, order: Order) {
    this.#shell = shell;
    this.#action = action;
    this.#store = shell.store((state: State, change: Partial<State>) => ({ ...state, ...change }), { order });
  }

  /** Which order this is, and what becomes of it. */
  summaryLines(): Spans[] {
    const { order } = this.#store.state;
    const to = statuses[transitions[this.#action].to].code;
    return [
      [{ text: joinText(' · ', order.shipToName, order.roomName, wallClock(order.applicationScheduledDate)) }],
      [
        { text: statusLabel(order.status), tone: statusTone(order.status) },
        { text: ' → ' },
        { text: statusLabel(to), tone: statusTone(to) },
      ],
    ];
  }

  problemLines(width: number): Spans[] {
    return paragraph(this.#store.state.problem, width, { tone: 'bad' });
  }

  showProblem(problem: string | undefined): void {
    if (problem) this.#shell.dropTypedAhead();
    this.#store.dispatch({ problem });
  }

  async send(flags: string[], message?: string): Promise<void> {
    const { id, version, number } = this.#store.state.order;
    const { status, done } = changes[this.#action];
    const { api } = this.#shell.session;
    const dialog = this.#shell.top;
    try {
      const { warnings, ...saved } = await api.orders.setStatus({ id, version, status, message });
      this.#shell.close(dialog);
      this.#shell.orderChanged(saved);
      this.#shell.done(`Order ${number} has been ${done}`, ['orders', this.#action, number, ...flags], warnings);
    } catch (thrown) {
      const error = asPlannerError(thrown);
      if (error.code !== 'conflict') return this.showProblem(errorText(error));
      await this.#reload(error, dialog).catch(() => this.showProblem(errorText(error)));
    }
  }

  async #reload({ message }: PlannerError, dialog: Shell['top']): Promise<void> {
    const { api, account } = this.#shell.session;
    const order = await api.orders.get({ id: this.#store.state.order.id });
    this.#shell.orderChanged(order);
    const news = `Someone else changed order ${order.number}. It was read again, and is ${statusLabel(order.status)}.`;
    if (refusalOf(this.#action, order, account)) {
      this.#shell.close(dialog);
      this.#shell.fail(new PlannerError('conflict', message, { hint: news }));
    } else {
      this.#store.dispatch({ order });
      this.showProblem(`${news} Check it, then try again.`);
    }
  }
}
