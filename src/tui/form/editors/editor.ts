import type { Known } from '../../../resources/pickers.ts';
import type { Actions, Labels } from '../../shell/layers.ts';
import type { Shell } from '../../shell/shell.ts';
import type { Key } from '../../terminal/key-reader.ts';
import type { Size } from '../../terminal/painter.ts';
import type { Spans } from '../../text/spans.ts';
import type { FormField } from '../fields.ts';

/** What an editor knows of its form. */
export interface Port {
  shell: Shell;
  field(): FormField;
  value(): unknown;
  set(value: unknown): void;
  known(): Known;
  /** The field is done. */
  next(): void | Promise<void>;
}

/** It lives while the cursor is in its field. */
export interface Editor {
  line(width: number): Spans;
  /** An open list or calendar. */
  below?(room: Size): Spans[];
  /** How to use it. */
  hint?: string;
  labels?: Labels;
  type(key: Key): boolean;
  actions?(): Actions;
  /** Puts what is half typed into the form. `false` keeps the cursor here. */
  finish?(): boolean | Promise<boolean>;
}
