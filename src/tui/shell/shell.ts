import type { Order } from '../../api/order.ts';
import { startingRegion } from '../../domain/access/scope.ts';
import type { Session } from '../session.ts';
import type { Key } from '../terminal/key-reader.ts';
import type { Size } from '../terminal/painter.ts';
import { errorText } from '../text/messages.ts';
import type { Dialog, Screen } from './layers.ts';
import { type Notice, reduceShell, type ShellEvent, type ShellState } from './state.ts';
import type { Work } from './work.ts';

/**
 * State lives here rather than in React, which applies an update only at its next render: each key of a fast burst
 * must meet the state that the key before it left.
 */
export interface Store<State, Event> {
  readonly state: State;
  dispatch(event: Event): void;
}

export interface Host {
  work: Work;
  redraw(): void;
  quit(): void;
}

/** What a screen or a dialog can ask of the UI around it. */
export class Shell {
  readonly session: Session;
  readonly host: Host;
  /** Typed, and not yet acted on. */
  readonly typedAhead: Key[] = [];
  readonly #store: Store<ShellState, ShellEvent>;

  constructor(session: Session, size: Size, host: Host) {
    this.session = session;
    this.host = host;
    this.#store = this.store(reduceShell, { size, screens: [], region: startingRegion(session.account) });
  }

  get state(): ShellState {
    return this.#store.state;
  }

  dispatch(event: ShellEvent): void {
    this.#store.dispatch(event);
  }

  store<State, Event>(reduce: (state: State, event: Event) => State, initial: NoInfer<State>): Store<State, Event> {
    const store = {
      state: initial,
      dispatch: (event: Event): void => {
        store.state = reduce(store.state, event);
        this.host.redraw();
      },
    };
    return store;
  }

  open(screen: Screen): void {
    this.dispatch({ type: 'opened', screen });
  }

  showDialog(dialog: Dialog): void {
    this.dispatch({ type: 'dialogShown', dialog });
  }

  closeDialog(): void {
    this.dispatch({ type: 'dialogClosed' });
  }

  notify(notice: Notice | undefined): void {
    this.dispatch({ type: 'noticed', notice });
  }

  fail(error: unknown): void {
    this.dropTypedAhead();
    this.notify({ kind: 'error', text: errorText(error) });
  }

  /** For when things did not go as the typist expected: the letters of a reason must not run as commands. */
  dropTypedAhead(): void {
    this.typedAhead.length = 0;
  }

  orderChanged(order: Order): void {
    for (const screen of this.state.screens) screen.orderChanged?.(order);
  }
}
