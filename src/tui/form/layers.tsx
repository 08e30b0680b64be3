import { wideTerminal } from '../components/layout.ts';
import { inside, type Pane, Panes } from '../components/panes.tsx';
import { confirmDialog } from '../dialogs/confirm.ts';
import type { Subject } from '../keys/binding.ts';
import type { Actions, Dialog, Layer, Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import type { Size } from '../terminal/painter.ts';
import type { Spans } from '../text/spans.ts';
import type { Values } from './fields.ts';
import { Form, type FormOptions } from './form.ts';
import { FormView } from './view.ts';

export interface FormLayerOptions<Result> extends FormOptions {
  /** What it throws is shown in the form, which stays open. */
  send(input: Values, form: Form): Result | Promise<Result>;
  /** Runs once the form has closed. */
  sent?(result: Result, form: Form): void | Promise<void>;
  discarded?(): void;
  /** The footer's word for saving. */
  verb?: string;
  /** Esc asks nothing, since nothing of worth is typed: a filter, a password. */
  disposable?: boolean;
  /** More keys, which beat the form's own. */
  actions?(form: Form): Actions;
  subject?(): Subject;
}

function formLayer<Result>(
  shell: Shell,
  form: Form,
  options: FormLayerOptions<Result>,
  { close, enterSaves }: { close(): void; enterSaves: boolean },
): Layer {
  const { verb = 'save' } = options;
  const unsaved = (): boolean => !options.disposable && form.isChanged;

  async function save(): Promise<void> {
    let answer: { result: Result } | undefined;
    await form.send(async (input) => {
      answer = { result: await options.send(input, form) };
    });
    if (!answer) return;
    close();
    await options.sent?.(answer.result, form);
  }

  function askToDiscard(): void {
    const { fields } = form.model;
    const labels = Object.keys(form.model.changes()).map((key) => fields[key]?.label ?? key);
    const text = `Not saved: ${labels.join(', ')}.`;
    const confirm = (): void => {
      close();
      options.discarded?.();
    };
    shell.showDialog(confirmDialog(shell, { title: 'Discard the changes?', text, confirm }));
  }

  return {
    unsaved,
    subject: options.subject,
    type: (key) => form.type(key),
    labels: () => ({ save: verb, submit: verb, ...form.editor?.labels }),
    actions: () => ({
      ...form.actions(save, { enterSaves }),
      ...(unsaved() && { back: askToDiscard }),
      ...options.actions?.(form),
    }),
  };
}

/** Enter in its last field saves it too. */
export function formDialog<Result>(
  shell: Shell,
  options: FormLayerOptions<Result> & { title: string; intro?(width: number): Spans[] },
): Dialog & { form: Form } {
  const form = new Form(shell, options);
  const view = new FormView(form);
  const dialog: Dialog & { form: Form } = {
    ...formLayer(shell, form, options, { close: () => shell.close(dialog), enterSaves: true }),
    form,
    title: options.title,
    lines({ width, height }) {
      const intro = options.intro?.(width).slice(0, Math.floor(height / 3)) ?? [];
      const head = intro.length > 0 ? [...intro, []] : [];
      return [...head, ...view.lines({ width, height: height - head.length })];
    },
  };
  return dialog;
}

interface FormScreenOptions<Result> extends FormLayerOptions<Result> {
  title: string | (() => string);
  /** A pane beside the form, on a wide terminal only. */
  aside?(room: Size): Omit<Pane, 'width'> | undefined;
}

function legendOf({ model }: Form): string | undefined {
  const fields = model.grid.flat().flatMap(({ field }) => (field.readOnly ? [] : field));
  const later = fields.find(({ neededFor, required }) => neededFor && !required)?.neededFor;
  const marks = [fields.some(({ required }) => required) && '* required', later && `+ needed ${later}`];
  return marks.filter(Boolean).join('  ') || undefined;
}

export function formScreen<Result>(shell: Shell, options: FormScreenOptions<Result>): Screen & { form: Form } {
  const form = new Form(shell, options);
  const view = new FormView(form);
  const screen: Screen & { form: Form } = {
    ...formLayer(shell, form, options, { close: () => shell.close(screen), enterSaves: false }),
    form,
    render({ width, height }) {
      const asideWidth = Math.round(width * 0.4);
      const aside = width >= wideTerminal ? options.aside?.(inside({ width: asideWidth, height })) : undefined;
      const size = { width: aside ? width - asideWidth : width, height };
      const title = typeof options.title === 'string' ? options.title : options.title();
      const main = { title, note: legendOf(form), width: size.width, lines: view.lines(inside(size), { fill: true }) };
      return <Panes panes={aside ? [main, { ...aside, width: asideWidth }] : [main]} height={height} />;
    },
  };
  return screen;
}
