import { randomUUID } from 'node:crypto';
import type { Order } from '../../api/order.ts';
import type { OrderForm } from '../../api/routes/order-form.ts';
import { type OrderInput, type OrderKey, orderKeys, rootKey } from '../../domain/orders/input.ts';
import { changeOnScreen } from '../../domain/orders/resets.ts';
import { sameValue } from '../../domain/orders/values.ts';
import type { Candidate } from '../../resources/pickers.ts';
import { joinText } from '../../resources/view.ts';
import { type FormFields, isBlank, type Values } from '../form/fields.ts';
import type { Form } from '../form/form.ts';
import type { FormModel } from '../form/model.ts';
import type { Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { type Draft, Drafts } from './drafts.ts';
import { fieldsOf, labelsOf, sectionsOf } from './fields.ts';
import { editedKeys, inputAt, newInput, patchOf, storedValues } from './values.ts';

export interface Start {
  values: Values;
  order?: Order;
  onlyProvider: Candidate | undefined;
  /** That of the draft that it goes on with. */
  key: string | undefined;
}

export async function readStored(shell: Shell, id: number): Promise<{ order: Order; values: Values }> {
  const { api } = shell.session;
  // In this order, the version is never newer than the values, so a change in between is a conflict.
  const order = await api.orders.get({ id });
  return { order, values: storedValues(order, await api.orderForm.fill({ id })) };
}

/** One order being entered: what it started from, what the service makes of it, and its draft. */
export class OrderEditor {
  readonly shell: Shell;
  readonly key: string;
  readonly onlyProvider: Candidate | undefined;
  readonly screen: Screen & { form: Form };
  /** As it was read. A new one has none. */
  order: Order | undefined;
  initial: Values;
  /** The service's answer to the values as they stand. */
  filled: OrderForm | undefined;
  /** A stored order keeps its dose unless this is set. */
  recalculates = false;
  readonly #drafts: Drafts;
  #previous: Values;
  #draftProblem: string | undefined;

  constructor(shell: Shell, start: Start, screenOf: (editor: OrderEditor) => OrderEditor['screen']) {
    this.shell = shell;
    this.key = start.key ?? randomUUID();
    this.onlyProvider = start.onlyProvider;
    this.order = start.order;
    this.initial = start.values;
    this.#previous = start.values;
    this.#drafts = new Drafts(shell.session);
    this.screen = screenOf(this);
  }

  get model(): FormModel {
    return this.screen.form.model;
  }

  get edits(): OrderKey[] {
    return editedKeys(this.initial, this.model.values);
  }

  get isChanged(): boolean {
    return this.recalculates || this.edits.length > 0;
  }

  /** What a save would send. */
  input(values = this.model.values, shown: FormFields | undefined = this.model.fields): OrderInput {
    return this.order ? patchOf(this.initial, values, shown) : newInput(values, shown);
  }

  /** Which values count depends on the layout, and the layout on the values, so it may take two questions. */
  async fill(values: Values): Promise<OrderForm> {
    const stored = this.order && { id: this.order.id, recalculate: this.recalculates };
    const ask = (input: OrderInput): Promise<OrderForm> =>
      this.shell.session.api.orderForm.fill({ ...input, ...stored });
    const all = this.order ? patchOf(this.initial, values) : newInput(values);
    const filled = await ask(all);
    const shown = this.input(values, fieldsOf(sectionsOf(filled, undefined)));
    return filled.shipTo && !sameValue(all, shown) ? ask(shown) : filled;
  }

  /** The answer that counts has come. */
  accept(filled: OrderForm): void {
    this.filled = filled;
    const { forcedType, countryCode, values } = filled;
    if (!forcedType) return;
    this.set('type', forcedType);
    this.shell.warn(`${countryCode} does not offer ${values.type}, so this is now a ${forcedType} order.`);
  }

  set(key: OrderKey, value: unknown): void {
    this.model.edit(key, value);
  }

  /** After each edit: resets what belonged to the old value. */
  edited(path: string): void {
    const { model } = this;
    const key = rootKey({ field: path }) as OrderKey;
    const was = this.#previous[key] === undefined ? this.filled?.values[key] : inputAt(key, this.#previous);
    const before = { ...newInput(this.#previous), [key]: was };
    const after = changeOnScreen(before, key, inputAt(key, model.values) as never);
    const reset = Object.keys(before).filter((each) => !(each in after));
    const lost = reset.filter((each) => each in model.fields && !isBlank(model.values[each]));
    for (const each of reset) model.set(each, undefined);
    if (lost.length > 0) this.shell.done(`${labelsOf([key])} changed, which reset: ${labelsOf(lost)}`);
    this.#changed();
  }

  /** From the room and the catalogue as they are now, in place of what was entered by hand. */
  recalculate(): void {
    this.recalculates = this.order !== undefined;
    this.set('materials', undefined);
  }

  clear(): void {
    this.recalculates = false;
    this.model.restart(this.initial);
    this.#changed();
  }

  /** Goes on from the order as it is now stored, with what was typed on top. Words what else has changed. */
  async reread(id: number, { keep = this.edits } = {}): Promise<string[]> {
    const { order, values } = await readStored(this.shell, id);
    this.order = order;
    this.initial = values;
    const theirs = this.model.rebase(values, keep);
    this.#changed();
    await this.model.settled();
    return theirs;
  }

  resume({ keys, values }: Draft): void {
    for (const key of orderKeys.filter((each) => keys.includes(each))) this.model.set(key, values[key]);
    this.#changed();
  }

  /** `pending` is what a dialog over the form holds. */
  keepDraft(pending: Values = {}): void {
    const { order, key } = this;
    const values = { ...this.model.values, ...pending };
    if (editedKeys(this.initial, values).length === 0) {
      this.#drafts.drop(key);
      return;
    }
    const customer = (values.soldTo as Candidate | undefined)?.label;
    const title = joinText(' for ', order ? `order ${order.number}` : `a new ${values.type}`, customer);
    const keys = order ? editedKeys(this.initial, values) : Object.keys(values);
    const problem = this.#drafts.keep({
      key,
      title,
      order: order && { id: order.id, version: order.version },
      keys,
      values,
    });
    if (problem && problem !== this.#draftProblem) this.shell.warn(problem);
    this.#draftProblem = problem;
  }

  close(): void {
    this.#drafts.drop(this.key);
    this.shell.close(this.screen);
  }

  #changed(): void {
    this.#previous = this.model.values;
    this.keepDraft();
  }
}
