import type { OrderForm } from '../../api/routes/order-form.ts';
import { refuseIfAny } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import { lineText } from '../../domain/materials/calculation.ts';
import { valueAt, withValueAt } from '../../domain/objects.ts';
import { isFilled, type OrderInput, type OrderKey, orderFields, rootKey } from '../../domain/orders/input.ts';
import { changeOnScreen } from '../../domain/orders/resets.ts';
import type { Context } from '../kit/command.ts';
import { Interrupted } from '../kit/exit.ts';
import { type Question, questionsOfForm } from './questions.ts';

const steps = {
  create: 'Create it',
  release: 'Create and release it',
  change: 'Change or add a field',
  leave: 'Leave without saving',
};

/** The answers so far. */
class Walk {
  /** The fields being filled, and within them the paths that have an answer. */
  readonly opened = new Set<string>();
  private readonly answered = new Set<string>();

  constructor(
    public input: OrderInput,
    private readonly context: Pick<Context, 'ask' | 'print'>,
  ) {}

  /** A wrong answer comes before a new question. */
  next(form: OrderForm): Question | undefined {
    const questions = questionsOfForm(form, this.input, this.opened);
    const wrong = form.errors.find(
      ({ field }) => this.answered.has(field) && questions.some(({ path }) => path === field),
    );
    if (wrong) this.context.print.warn(wrong.message);
    return questions.find(({ path }) => (wrong ? path === wrong.field : !this.answered.has(path)));
  }

  async answer({ path, field: asked, addsRow }: Question, form: OrderForm): Promise<void> {
    const { ask } = this.context;
    const key = rootKey({ field: path }) as OrderKey;
    this.opened.add(key);
    this.answered.add(path);
    if (addsRow) {
      if (await ask.value(field.boolean({ label: `${asked.label}: add another line` }))) this.set(path, {});
      return;
    }
    const idOf = (record: { id: number } | null): { id: number } | undefined =>
      record ? { id: record.id } : undefined;
    const known = { provider: key === 'soldTo' ? this.input.provider : idOf(form.provider), shipTo: idOf(form.shipTo) };
    const current = valueAt(this.input, path) ?? valueAt(form.values, path);
    const value = await ask.value(asked, current, known);
    const replaces = path === key && (key in this.input || isFilled(form.values[key]) || asked.wire === 'boolean');
    if (!replaces) return this.set(path, value);
    const before = Object.keys(this.input);
    this.input = changeOnScreen(this.input, key, value as never);
    for (const reset of before.filter((each) => !(each in this.input))) this.forget(reset);
  }

  /** Has a field asked anew. */
  reopen(key: string): void {
    this.forget(key);
    this.opened.add(key);
    if (orderFields[key as OrderKey].wire === 'json') Reflect.deleteProperty(this.input, key);
  }

  private set(path: string, value: unknown): void {
    this.input = withValueAt(this.input, path, value);
  }

  private forget(key: string): void {
    this.opened.delete(key);
    for (const path of this.answered) if (rootKey({ field: path }) === key) this.answered.delete(path);
  }
}

function summarize({ materials, recommendation, errors }: OrderForm, { print }: Pick<Context, 'print'>): void {
  if (recommendation) print.note(`Recommendation: ${recommendation}`);
  for (const line of materials) print.note(`${lineText(line)} [${line.basis}]`);
  for (const { field, message } of errors) print.warn(`${field}: ${message}`);
}

/** Asks, field by field, for what the form of this order still needs. Nothing is saved. */
export async function walkThroughForm(
  given: OrderInput,
  release: boolean,
  context: Context,
): Promise<{ input: OrderInput; release: boolean }> {
  const { api, ask, print, globals } = context;
  const walk = new Walk({ ...given }, context);
  for (let isFirst = true; ; isFirst = false) {
    const form = await api.orderForm.fill(walk.input);
    if (isFirst) {
      // A value that was typed as a flag is mended on the command line, where the rest of it still stands.
      refuseIfAny(
        'Save order error',
        form.errors.filter((error) => rootKey(error) in given),
      );
      if (form.errors.length + (release ? form.releaseErrors.length : 0) === 0) return { input: given, release };
    }
    if (form.forcedType && !given.type) {
      print.warn(`${form.countryCode} does not offer ${walk.input.type}, so this is a ${form.forcedType} order.`);
      walk.input.type = form.forcedType;
      continue;
    }
    const question = walk.next(form);
    if (question) {
      await walk.answer(question, form);
      continue;
    }

    summarize(form, context);
    const canCreate = form.errors.length === 0;
    const canRelease = canCreate && form.releaseErrors.length === 0;
    if (release) for (const { field, message } of form.releaseErrors) print.warn(`${field}: ${message}`);
    if (globals.yes && (release ? canRelease : canCreate)) return { input: walk.input, release };
    const offered = [
      ...(canCreate ? [steps.create] : []),
      ...(canRelease ? [steps.release] : []),
      steps.change,
      steps.leave,
    ];
    const step = await ask.value(
      field.choice(offered, { label: 'What next', required: true }),
      release && steps.release,
    );
    if (step === steps.leave) throw new Interrupted();
    if (step !== steps.change) return { input: walk.input, release: step === steps.release };

    const labels = new Map(
      form.sections.flatMap(({ title, fields }) =>
        fields.map(({ key }) => [`${title}: ${orderFields[key as OrderKey].label}`, key]),
      ),
    );
    walk.reopen(
      String(labels.get(String(await ask.value(field.choice([...labels.keys()], { label: 'Which', required: true }))))),
    );
  }
}
