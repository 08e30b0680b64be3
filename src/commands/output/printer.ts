import { systemCode } from '../../domain/errors.ts';
import { fileError } from '../../files/file-errors.ts';
import type { Row } from '../../resources/drawing.ts';
import type { View } from '../../resources/view.ts';
import { safeJson, safeText } from '../../terminal/text.ts';
import { type Globals, isForPerson } from '../kit/globals.ts';
import { type Io, wantsColor } from '../kit/io.ts';
import { checkFields } from './fields.ts';
import { formatterFor } from './formats.ts';
import { painter } from './paint.ts';
import { drawRows } from './table.ts';

type Batches<Item> = AsyncIterable<Item[]> | Item[][];

/** All that a command says. Results go to stdout in the chosen format, and everything else to stderr. */
export interface Printer {
  /** A person is reading: the format is `table`, and stdout is a terminal. */
  readonly isTerminalTable: boolean;
  readonly isDryRun: boolean;
  /** Whoever read stdout has left, as `head` does. */
  readonly isClosed: boolean;

  record<Item>(view: View<Item>, item: Item): Promise<void>;
  /** Answers how many it printed. */
  list<Item>(view: View<Item>, batches: Batches<Item>): Promise<number>;
  /** The result of a write: "Order 7 was cancelled." for a person, the record for a program. */
  saved<Item>(view: View<Item>, item: Item, subject: string, done: string): Promise<void>;
  /** One line on stdout, whatever the format. */
  line(text: string): Promise<void>;
  /** Lines that are laid out for the terminal's width, which a pipe does not have. */
  drawing(draw: (width: number | undefined) => Row[]): Promise<void>;
  /** A document that is JSON, whatever the format. */
  json(value: unknown): Promise<void>;
  /** One value a line, or with `--json` an array of them. */
  lines<Item>(batches: Batches<Item>, text: (item: Item) => string | number): Promise<number>;
  checkFields(view: { schema: object }): void;

  note(text: string): void;
  warn(text: string): void;
  debug(text: string): void;
  /** Names where a write goes. */
  target(description: string, isDryRun?: boolean): void;
  /** Shows a spinner on a terminal while `work` runs. `show` changes its text, and in a pipe does nothing. */
  progress<Result>(label: string, work: (show: (text: string) => void) => Promise<Result>): Promise<Result>;
  /** How far long work has come: beside the spinner, or without one as a line every ten seconds. */
  advance(text: string): void;
}

const msBetweenAdvances = 10_000;

export async function createPrinter({ stdout, stderr, env }: Io, globals: Globals): Promise<Printer> {
  const { format, fields, quiet, dryRun = false } = globals;
  const surface = {
    paint: await painter(wantsColor(stdout, env)),
    width: stdout.isTTY ? stdout.columns || 80 : undefined,
  };
  const paintError = await painter(wantsColor(stderr, env));
  let isClosed = false;
  let lastAdvance = Date.now();
  let spinner: { text: string; clear(): unknown; stop(): unknown } | undefined;

  /** Waits until the text is taken, so that a slow reader slows the list rather than filling the memory. */
  async function out(text: string): Promise<void> {
    if (isClosed || !text) return;
    const error = await new Promise((resolve) => stdout.write(text, resolve));
    if (systemCode(error) === 'EPIPE') isClosed = true;
    else if (error) throw fileError(error, 'write', 'the output');
  }

  async function outEach<Item>(
    batches: Batches<Item>,
    text: (items: Item[], isFirst: boolean) => string,
  ): Promise<number> {
    let count = 0;
    for await (const items of batches) {
      if (items.length > 0) await out(text(items, count === 0));
      count += items.length;
      if (isClosed) break;
    }
    return count;
  }

  function say(text: string, style: 'muted' | 'warning'): void {
    spinner?.clear();
    stderr.write(`${paintError(safeText(text), style)}\n`);
  }

  const print: Printer = {
    isTerminalTable: format === 'table' && Boolean(stdout.isTTY),
    isDryRun: dryRun,
    get isClosed() {
      return isClosed;
    },

    record: (view, item) => out(formatterFor(view, globals, surface).record(item)),
    async list(view, batches) {
      const formatter = formatterFor(view, globals, surface);
      const count = await outEach(batches, formatter.batch);
      await out(formatter.end(count === 0));
      return count;
    },
    async saved(view, item, subject, done) {
      const sentence = dryRun ? `${subject} would be ${done}. Nothing was changed.` : `${subject} was ${done}.`;
      if (isForPerson(globals)) return print.line(sentence);
      await print.record(view, item);
      print.note(sentence);
    },
    line: (text) => out(`${safeText(text)}\n`),
    drawing: (draw) => out(drawRows(draw(surface.width), surface)),
    json: (value) => out(`${safeJson(value, format === 'ndjson' ? undefined : 2)}\n`),
    async lines(batches, text) {
      if (format !== 'json') {
        const shown = format === 'ndjson' ? safeJson : (value: string | number): string => safeText(String(value));
        return outEach(batches, (items) => items.map((item) => `${shown(text(item))}\n`).join(''));
      }
      const count = await outEach(
        batches,
        (items, isFirst) => (isFirst ? '[' : ',') + safeJson(items.map(text)).slice(1, -1),
      );
      await out(count === 0 ? '[]\n' : ']\n');
      return count;
    },
    checkFields: ({ schema }) => void (fields === undefined || checkFields(schema, fields)),

    note: (text) => void (quiet || say(text, 'muted')),
    warn: (text) => say(`Warning: ${text}`, 'warning'),
    debug: (text) => say(`debug: ${text}`, 'muted'),
    target: (description, isDryRun = dryRun) => print.note(`${isDryRun ? 'Dry run on' : 'Writing to'} ${description}`),
    async progress(label, work) {
      if (quiet || !stderr.isTTY || !stderr.columns) return work(() => undefined);
      const { default: ora } = await import('ora');
      spinner = ora({ text: safeText(label), stream: stderr, discardStdin: false }).start();
      const show = (text: string): void => {
        if (spinner) spinner.text = safeText(text);
      };
      return work(show).finally(() => {
        spinner?.stop();
        spinner = undefined;
      });
    },
    advance(text) {
      if (spinner) spinner.text = safeText(text);
      if (spinner || Date.now() - lastAdvance < msBetweenAdvances) return;
      lastAdvance = Date.now();
      print.note(text);
    },
  };
  return print;
}
