import type { Order } from '../../api/order.ts';
import type { Place, Session } from '../session.ts';
import type { Key } from '../terminal/key-reader.ts';
import type { Size } from '../terminal/painter.ts';
import { commandLine, errorText } from '../text/messages.ts';
import { type Dialog, isScreen, type Screen } from './layers.ts';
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

interface Host {
  work: Work;
  redraw(): void;
  quit(): void;
  suspend(): void;
}

/** What a screen or a dialog can ask of the UI around it. */
export class Shell {
  readonly place: Place;
  readonly host: Host;
  /** Typed, and not yet acted on. */
  readonly typedAhead: Key[] = [];
  /** Where the file picker last took a file, and so starts next. */
  pickedFolder = '.';
  readonly #store: Store<ShellState, ShellEvent>;

  constructor(place: Place, size: Size, host: Host) {
    this.place = place;
    this.host = host;
    this.#store = this.store(reduceShell, { size, layers: [], region: 'all' });
  }

  /** Only the sign-in screen runs without one. */
  get session(): Session {
    const { account } = this.state;
    if (!account) throw new TypeError('Nobody is signed in');
    return { ...this.place, account };
  }

  get top(): Screen | Dialog | undefined {
    return this.state.layers.at(-1);
  }

  get screens(): Screen[] {
    return this.state.layers.filter(isScreen);
  }

  /** The one in view. */
  get dialog(): Dialog | undefined {
    return this.top && !isScreen(this.top) ? this.top : undefined;
  }

  get unsaved(): boolean {
    return this.state.layers.some((layer) => layer.unsaved?.());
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

  /** A store of one value, which each event replaces. */
  value<Value>(initial: Value): Store<Value, Value> {
    return this.store((_: Value, next: Value) => next, initial);
  }

  /** A store of an object, of which each event replaces some keys. */
  patchable<State extends object>(initial: NoInfer<State>): Store<State, Partial<State>> {
    return this.store((state: State, change: Partial<State>) => ({ ...state, ...change }), initial);
  }

  open(screen: Screen): void {
    this.dispatch({ type: 'opened', layer: screen });
  }

  showDialog(dialog: Dialog): void {
    this.dispatch({ type: 'opened', layer: dialog });
  }

  /** After a wait, name the layer: another may have opened over it meanwhile. */
  close(layer = this.top, { keepNotice = false } = {}): void {
    const { notice } = this.state;
    this.dispatch({ type: 'closed', layer });
    if (keepNotice) this.notify(notice);
  }

  /** Puts a screen in the place of another, and says whether that one was still open. */
  replace(old: Screen, layer: Screen): boolean {
    const isOpen = this.state.layers.includes(old);
    this.dispatch({ type: 'replaced', old, layer });
    return isOpen;
  }

  /** After a write that may have changed any record. */
  refreshScreens(): void {
    for (const screen of this.screens) {
      const read = async (): Promise<void> => screen.actions().refresh?.();
      this.host.work.track(read().catch((error: unknown) => this.fail(error)));
    }
  }

  /** Reports an outcome, with the words of the command that does the same. */
  done(text: string | undefined, words?: (string | number)[], warnings: string[] = []): void {
    this.notify({
      kind: warnings.length > 0 ? 'warning' : 'done',
      text: [...(text ? [text] : []), ...warnings].join('\n'),
      command: words && commandLine(words, this.place.profile),
    });
  }

  /** News from the background. It joins what the status line says. */
  warn(text: string): void {
    const { notice } = this.state;
    const kind = notice?.kind === 'error' ? 'error' : 'warning';
    this.notify({ ...notice, kind, text: notice?.text ? `${notice.text}\n${text}` : text });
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
    for (const screen of this.screens) screen.orderChanged?.(order);
  }
}
