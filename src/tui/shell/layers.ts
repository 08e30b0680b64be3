import type { ReactNode } from 'react';
import type { Order } from '../../api/order.ts';
import type { ActionName } from '../keys.ts';
import type { Key } from '../terminal/key-reader.ts';
import type { Size } from '../terminal/painter.ts';
import type { Spans } from '../text/spans.ts';

/** While a returned promise is pending, later keys wait their turn. What it throws goes to the status line. */
export type Action = () => void | Promise<void>;
export type Actions = Partial<Record<ActionName, Action>>;

/** What takes keys: the dialog if one is open, else the top screen. */
export interface Layer {
  /** Which bindings it answers, and how. */
  actions(): Actions;
  /** The order that its keys act on. */
  order?(): Order | undefined;
  /** A layer with a text field is offered every key first, and says whether it took it. */
  type?(key: Key): boolean;
}

export interface Screen extends Layer {
  render(size: Size): ReactNode;
  /** An order was saved or read again, here or on another screen. */
  orderChanged?(order: Order): void;
}

/** Docked under its screen, so that the order it asks about stays in view. */
export interface Dialog extends Layer {
  title: string;
  lines(room: Size): Spans[];
}
