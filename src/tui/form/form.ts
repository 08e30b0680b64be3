import { asPlannerError, type FieldError } from '../../domain/errors.ts';
import { valueAt } from '../../domain/objects.ts';
import { counted } from '../../domain/text.ts';
import type { Known } from '../../resources/pickers.ts';
import { keyOf } from '../keys.ts';
import type { Action, Actions } from '../shell/layers.ts';
import type { Shell, Store } from '../shell/shell.ts';
import { clamp, moveActions } from '../state/cursor.ts';
import type { Key } from '../terminal/key-reader.ts';
import type { Editor } from './editors/editor.ts';
import { editorFor } from './editors/index.ts';
import { inputOf, isBlank, isWithin, listOf, type Values } from './fields.ts';
import { FormModel, type ModelOptions } from './model.ts';
import { gridOf, isTable, type Slot } from './slots.ts';

const pageLines = 10;
const knownKeys = ['provider', 'customer', 'soldTo', 'shipTo', 'countryCode'] as const;

export interface FormOptions extends ModelOptions {
  /** The path of the field to start in. */
  focus?: string;
  /** Narrows the pickers, beside the form's own provider, customers and country. */
  known?(): Known;
  /** After a conflict: the values as they are now stored, or nothing if they were not the cause. */
  reread?(): Promise<Values | undefined>;
}

/** The slot that shows an error: its own, the nearest around it, or the first within it. */
export function slotOfError(slots: Slot[], { field }: FieldError): Slot | undefined {
  return slots.find(({ path }) => isWithin(field, path)) ?? slots.find(({ path }) => isWithin(path, field));
}

/** A `FormModel` with a cursor, and the editor under it. */
export class Form {
  readonly model: FormModel;
  readonly #shell: Shell;
  readonly #options: FormOptions;
  readonly #focus: Store<{ path?: string; index: number }, { path?: string; index: number }>;
  #editing: { path: string; editor: Editor } | undefined;

  constructor(shell: Shell, options: FormOptions) {
    this.#shell = shell;
    this.#options = options;
    this.model = new FormModel(shell, options);
    this.#focus = shell.value<{ path?: string; index: number }>({ path: options.focus, index: 0 });
  }

  /** When its field has gone, the cursor is on the one that took its place. */
  get slot(): Slot | undefined {
    const slots = this.model.grid.flat();
    const { path, index } = this.#focus.state;
    const near = slots.slice(index).find(({ field }) => !field.readOnly) ?? slots[Math.min(index, slots.length - 1)];
    return slots.find((slot) => slot.path === path) ?? near;
  }

  get editor(): Editor | undefined {
    const { slot, model } = this;
    if (!slot || slot.field.readOnly || isTable(slot)) return undefined;
    const { path } = slot;
    if (this.#editing?.path === path) return this.#editing.editor;
    const editor = editorFor({
      shell: this.#shell,
      field: () => model.grid.flat().find((each) => each.path === path)?.field ?? slot.field,
      value: () => model.shownAt(path),
      set: (value) => model.edit(path, value),
      known: () => this.#known(path),
      next: () => this.#step(1),
    });
    this.#editing = { path, editor };
    return editor;
  }

  get isChanged(): boolean {
    return Object.keys(this.model.changes()).length > 0;
  }

  focus(path: string | undefined): void {
    this.#editing = undefined;
    const index = this.model.grid.flat().findIndex((slot) => slot.path === path);
    this.#focus.dispatch({ path, index: Math.max(0, index) });
  }

  type(key: Key): boolean {
    return this.editor?.type(key) ?? false;
  }

  /** With `enterSaves`, Enter in the last field does. */
  actions(save: Action, { enterSaves = false } = {}): Actions {
    const { slot } = this;
    const isLast = slot?.path === this.model.grid.flat().findLast(({ field }) => !field.readOnly)?.path;
    const own = this.editor?.actions?.();
    const submits = slot?.field.submits || (enterSaves && isLast);
    const isOpen = slot && !slot.field.readOnly;
    return {
      ...moveActions((by) => this.#moveLines(by), pageLines),
      ...(this.model.sections.length > 2 && {
        pageDown: () => this.#moveSections(1),
        pageUp: () => this.#moveSections(-1),
      }),
      nextField: () => this.#step(1),
      previousField: () => this.#step(-1),
      addRow: isOpen && isTable(slot) ? () => this.#addRow(slot) : undefined,
      removeRow: isOpen && slot.row ? () => this.#removeRow(slot) : undefined,
      save,
      ...(!own?.choose && (submits ? { submit: save } : { advance: () => this.#step(1) })),
      ...own,
    };
  }

  /** Checks the form and sends it. If that fails, all that was typed stays, and the answer is `false`. */
  async send(send: (input: Values) => unknown): Promise<boolean> {
    const { model } = this;
    if (!(await this.#leave())) return false;
    this.#dropBlankRows();
    model.markTried();
    const wrong = model.ownErrors().length;
    try {
      if (wrong === 0) {
        await send(model.input());
        return true;
      }
      model.showProblem(`Mend ${counted(model.errors().length, 'field')} first.`);
    } catch (error) {
      await this.#explain(error);
    }
    this.#shell.dropTypedAhead();
    const slots = model.grid.flat();
    const marked = model.errors().map((error) => slotOfError(slots, error));
    this.focus((slots.find((slot) => marked.includes(slot)) ?? this.slot)?.path);
    return false;
  }

  async #explain(error: unknown): Promise<void> {
    const { model } = this;
    const { code, message, errors } = asPlannerError(error);
    const again = `What you typed is kept, and ${keyOf('save')} tries again.`;
    const hasSignedOut = code === 'unauthenticated' && this.#shell.state.account && !this.#hasSecret();
    if (code === 'unreachable' || hasSignedOut) return model.showProblem(`${message}\n${again}`);
    model.showRefusal(error);
    if (code !== 'conflict' || errors.length > 0) return;
    const stored = await this.#options.reread?.().catch(() => undefined);
    if (!stored) return;
    const theirs = model.rebase(stored);
    model.showProblem(`${message}\n${theirs.length > 0 ? `It now has ${theirs.join('; ')}.\n` : ''}${again}`);
  }

  /** A form that asks for a password may be refused for that password, rather than for its session. */
  #hasSecret(): boolean {
    return Object.values(this.model.fields).some(({ editor }) => editor === 'secret');
  }

  #known(except: string): Known {
    const held = knownKeys.map((key) => [key, inputOf(undefined, this.model.shownAt(key))] as const);
    const known = { ...Object.fromEntries(held.filter(([, value]) => !isBlank(value))), ...this.#options.known?.() };
    return { ...known, [except]: undefined };
  }

  /** The next field may depend on this one, so the cursor waits for the form to settle. */
  async #leave(): Promise<boolean> {
    if ((await this.editor?.finish?.()) === false) return false;
    await this.model.settled();
    return true;
  }

  async #step(by: 1 | -1): Promise<void> {
    if (!(await this.#leave())) return;
    const slots = by > 0 ? this.model.grid.flat() : this.model.grid.flat().reverse();
    const path = this.slot?.path;
    const at = slots.findIndex((slot) => slot.path === path);
    this.focus(slots.slice(at + 1).find(({ field }) => !field.readOnly)?.path ?? path);
  }

  async #moveLines(by: number): Promise<void> {
    if (!(await this.#leave())) return;
    const { grid } = this.model;
    const here = this.slot?.path;
    const row = grid.findIndex((line) => line.some(({ path }) => path === here));
    const column = grid[row]?.findIndex(({ path }) => path === here) ?? 0;
    const line = grid[clamp(row + by, 0, grid.length - 1)];
    this.focus((line?.[column] ?? line?.[0])?.path);
  }

  async #moveSections(by: 1 | -1): Promise<void> {
    if (!(await this.#leave())) return;
    const sections = this.model.sections.map((section) => gridOf([section], this.model.values).flat());
    const here = this.slot?.path;
    const at = sections.findIndex((slots) => slots.some(({ path }) => path === here));
    const ahead = by > 0 ? sections.slice(at + 1) : sections.slice(0, at).reverse();
    const slots = ahead.find(({ length }) => length > 0) ?? [];
    this.focus((slots.find(({ field }) => !field.readOnly) ?? slots[0])?.path ?? here);
  }

  #addRow({ path, field }: Slot): void {
    const rows = listOf(valueAt(this.model.values, path));
    if (rows.length >= (field.maxRows ?? 0)) {
      this.#shell.dropTypedAhead();
      this.model.showProblem(`${field.label}: at most ${counted(rows.length, 'row')}.`);
      return;
    }
    this.model.edit(path, [...rows, {}]);
    this.focus(`${path}.${rows.length}.${Object.keys(field.fields ?? {})[0]}`);
  }

  #removeRow({ row, path }: Slot): void {
    if (!row) return;
    const rows = listOf(valueAt(this.model.values, row.table)).filter((_, index) => index !== row.index);
    this.model.edit(row.table, rows);
    this.focus(row.index < rows.length ? path : row.table);
  }

  #dropBlankRows(): void {
    for (const { path } of this.model.grid.flat().filter(isTable)) {
      const rows = listOf(valueAt(this.model.values, path));
      const filled = rows.filter((row) => !isBlank(row));
      if (filled.length < rows.length) this.model.set(path, filled);
    }
  }
}
