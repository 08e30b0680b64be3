import type { ReactNode } from 'react';
import type { Order } from '../../api/order.ts';
import type { Binding, Subject } from '../keys/binding.ts';
import type { ActionName } from '../keys.ts';
import type { Key } from '../terminal/key-reader.ts';
import type { Size } from '../terminal/painter.ts';
import type { Spans } from '../text/spans.ts';

/** While a returned promise is pending, later keys wait their turn. What it throws goes to the status line. */
export type Action = () => void | Promise<void>;
export type Actions = Partial<Record<ActionName, Action>>;
export type Labels = Partial<Record<ActionName, string>>;

/** Screens and dialogs lie on one stack, and the top one takes the keys. */
export interface Layer {
  /** Which bindings it answers, and how. */
  actions(): Actions;
  /** Its own words for the footer. */
  labels?(): Labels;
  /** Where the table of keys cannot know them: what a key does here, and why it is disabled. */
  bindings?(): Partial<Record<ActionName, Partial<Binding>>>;
  subject?(): Subject;
  /** A layer with a text field is offered every key first, and says whether it took it. */
  type?(key: Key): boolean;
  /** It holds typing, so going elsewhere leaves it open underneath. */
  unsaved?(): boolean;
}

export interface Screen extends Layer {
  render(size: Size): ReactNode;
  /** An order was saved or read again, here or on another screen. */
  orderChanged?(order: Order): void;
  regionChanged?(): void;
}

/** Docked under its screen, so that the order it asks about stays in view. */
export interface Dialog extends Layer {
  title: string;
  lines(room: Size): Spans[];
  /** A list without a text field may still move to what is typed. It says whether it did. */
  seek?(text: string): boolean;
}

export function isScreen(layer: Screen | Dialog): layer is Screen {
  return 'render' in layer;
}
