import { valueAt } from '../../domain/objects.ts';
import { capitalized } from '../../domain/text.ts';
import { joinText } from '../../resources/view.ts';
import { cellWidth, safeText } from '../../terminal/text.ts';
import { clamp } from '../state/cursor.ts';
import type { Size } from '../terminal/painter.ts';
import { bold, fitted, muted, type Span, type Spans, space } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';
import { type FormField, isWithin, kindOf, textOfValue } from './fields.ts';
import { type Form, slotOfError } from './form.ts';
import { isTable, type Part, partsOf, type Slot } from './slots.ts';

const widestInput = 60;
const widestCell = 30;
const widestNumber = 14;

const markOf = ({ required, neededFor, readOnly }: FormField): string =>
  readOnly ? '' : required ? ' *' : neededFor ? ' +' : '';
const labelOf = (field: FormField): string => safeText(field.label) + markOf(field);
const pointer = (focused: boolean): Span => ({ text: focused ? '> ' : '  ', tone: 'active', bold: true });
const indented = (lines: Spans[], cells: number): Spans[] => lines.map((line) => [space(cells), ...line]);

/** Equal shares, but what a number does not need goes to the first column, which names the row. */
function columnWidths(columns: FormField[], room: number): (index: number) => number {
  const share = Math.min(widestCell, Math.floor((room + 1) / columns.length) - 1);
  const widths = columns.map((column) => (kindOf(column) === 'number' ? Math.min(share, widestNumber) : share));
  const spare = widths.reduce((sum, width) => sum + share - width, 0);
  return (index) => (widths[index] ?? 0) + (index === 0 ? spare : 0);
}

/** One drawing of a form, before it is cut to its room. */
class Sheet {
  readonly lines: Spans[] = [];
  /** The lines of the cursor's field, with its list and its error. */
  focused = { start: 0, end: 0 };
  /** How many lines of its section's own stand right under them. */
  trailing = 0;
  /** The section of the cursor's field, and its lines. */
  section = { index: 0, start: 0, end: 0 };
  /** Errors of fields that do not show. */
  readonly strays: string[] = [];
  readonly #errors = new Map<string, string[]>();
  readonly #form: Form;
  readonly #room: Size;
  readonly #path: string | undefined;
  readonly #labelWidth: number;

  constructor(form: Form, room: Size) {
    const { model } = form;
    this.#form = form;
    this.#room = room;
    this.#path = form.slot?.path;
    const slots = model.grid.flat();
    for (const error of model.errors(this.#path)) {
      const path = slotOfError(slots, error)?.path;
      if (path) this.#errors.set(path, [...(this.#errors.get(path) ?? []), error.message]);
      else this.strays.push(`${error.field}: ${error.message}`);
    }

    const sections = model.sections.map((section) => ({ ...section, parts: partsOf(section.fields, model.values) }));
    const labels = sections.flatMap(({ parts }) => parts.filter(({ kind }) => kind === 'field'));
    const longest = Math.max(0, ...labels.map(({ slot, depth }) => cellWidth(labelOf(slot.field)) + 2 * depth));
    this.#labelWidth = Math.min(longest, Math.floor(room.width * 0.42)) + 2;
    for (const [index, { title, parts, lines }] of sections.entries()) {
      if (this.lines.length > 0) this.lines.push([]);
      const start = this.lines.length;
      if (title)
        this.lines.push([bold(`${title} `), muted('─'.repeat(Math.max(0, room.width - cellWidth(title) - 1)))]);
      for (const part of parts) this.#draw(part);
      const endsFocused = this.focused.end === this.lines.length && parts.length > 0;
      this.lines.push(...indented(lines?.(room.width - 2) ?? [], 2));
      if (endsFocused) this.trailing = this.lines.length - this.focused.end;
      if (this.focused.end > start) this.section = { index, start, end: this.lines.length };
    }
  }

  #draw(part: Part): void {
    const { slot, depth } = part;
    if (part.kind === 'field') {
      this.#field(slot, depth);
      return;
    }
    this.lines.push([space(2 + 2 * depth), { text: labelOf(slot.field) }]);
    if (part.kind === 'table') this.#table(slot, part.rows, 2 + 2 * depth);
  }

  #field(slot: Slot, depth: number): void {
    const focused = slot.path === this.#path;
    const left = 2 + this.#labelWidth;
    const label = fitted([space(2 * depth), { text: labelOf(slot.field), bold: focused }], this.#labelWidth - 1);
    const why = slot.field.readOnly && [
      { text: textOfValue(slot.field, this.#form.model.shownAt(slot.path)) || '—' },
      muted('  read-only'),
    ];
    const value = why || this.#input(slot, Math.min(widestInput, this.#room.width - left));
    this.#add([pointer(focused), ...label, space(1), ...value], [slot], left);
  }

  #table(slot: Slot, rows: Slot[][], indent: number): void {
    const columns = Object.values(slot.field.fields ?? {});
    const left = 2 + indent;
    const widthAt = columnWidths(columns, this.#room.width - left);
    const headers = columns.map((column, at) => paragraph(labelOf(column), widthAt(at), { tone: 'muted' }));
    const headerRows = rows.length > 0 ? Math.max(...headers.map(({ length }) => length)) : 0;
    for (let row = 0; row < headerRows; row++) {
      this.lines.push([
        space(left),
        ...headers.flatMap((header, at) => [...fitted(header[row] ?? [], widthAt(at)), space(1)]),
      ]);
    }
    for (const cells of rows) {
      const focused = cells.some(({ path }) => path === this.#path);
      this.#add(
        [
          pointer(focused),
          space(indent),
          ...cells.flatMap((cell, at) => [...this.#input(cell, widthAt(at)), space(1)]),
        ],
        cells,
        left,
      );
    }
    const focused = slot.path === this.#path;
    const text = slot.field.readOnly ? 'read-only' : '+ Add a row';
    this.#add([pointer(focused), space(indent), focused ? { text, inverse: true } : muted(text)], [slot], left);
  }

  #input({ path, field }: Slot, width: number): Spans {
    const { model } = this.#form;
    const kind = kindOf(field);
    const isDefault = valueAt(model.values, path) === undefined;
    const text = textOfValue(field, model.shownAt(path));
    const editing = path === this.#path && this.#form.editor;
    if (kind === 'toggle') return fitted(editing ? editing.line(width) : [{ text }], width);
    const opens = !field.readOnly && (field.dialog || !['text', 'number', 'secret', 'path'].includes(kind));
    const room = width - (opens ? 2 : 0);
    const line = editing ? editing.line(room) : [isDefault ? muted(text) : { text }];
    const box = fitted(line, room);
    const ruled = box.map((span, index) => ({
      ...span,
      underline: true,
      ...(index === box.length - 1 && !editing && { tone: 'muted' as const }),
    }));
    return [...ruled, muted(opens ? ' ▾' : '')];
  }

  #add(line: Spans, slots: Slot[], left: number): void {
    const start = this.lines.length;
    const focused = slots.some(({ path }) => path === this.#path);
    const width = this.#room.width - left;
    const list = focused
      ? this.#form.editor?.below?.({ width: Math.min(widestInput, width), height: this.#room.height - 1 })
      : [];
    const errors = slots.flatMap(({ path, field, row }) =>
      (this.#errors.get(path) ?? []).map((message) => `✗ ${row ? `${field.label}: ` : ''}${message}`),
    );
    const under = list?.length ? list : paragraph(errors.join('\n'), width, { tone: 'bad' });
    this.lines.push(line, ...indented(under, left));
    if (focused) this.focused = { start, end: this.lines.length };
  }
}

function hintOf({ slot, editor }: Form): string {
  if (!slot) return '';
  const { readOnly, help, neededFor, required } = slot.field;
  if (readOnly) return `Read-only: ${readOnly}`;
  if (isTable(slot)) return '';
  const need = !required && neededFor && `Needed ${neededFor}.`;
  return joinText(
    ' ',
    need,
    help && editor?.labels?.unfold !== 'calendar' && `${capitalized(help).replace(/\.$/, '')}.`,
    editor?.hint,
  );
}

/** Draws a form, scrolled so that its cursor is in view. */
export class FormView {
  readonly #form: Form;
  #top = 0;
  #section = 0;

  constructor(form: Form) {
    this.#form = form;
  }

  /** With `fill`, the hint stands at the bottom of the room rather than under the last field. */
  lines({ width, height }: Size, { fill = false } = {}): Spans[] {
    const form = this.#form;
    const sheet = new Sheet(form, { width, height: height - 1 });
    const trouble = paragraph(joinText('\n', form.model.problem, ...sheet.strays), width, { tone: 'bad' });
    const hint = paragraph(hintOf(form), width, { tone: 'muted' });
    const foot = (trouble.length > 0 ? trouble : hint).slice(0, Math.max(1, Math.floor(height / 2)));
    const { start, end } = sheet.focused;
    const isCramped = end - start > height - foot.length - 1 && trouble.length === 0;
    const room = isCramped ? height : height - Math.max(1, foot.length) - 1;
    const all = sheet.lines;
    const isFirst = form.slot && isWithin(form.slot.path, form.model.grid[0]?.[0]?.path ?? '');
    const isLast = form.slot?.path === form.model.grid.at(-1)?.[0]?.path;
    const { section } = sheet;
    // A section that the cursor enters comes into view, as far as it fits.
    const usual =
      section.index === this.#section ? this.#top : Math.min(Math.max(this.#top, section.end - room), section.start);
    this.#section = section.index;
    const wanted = isFirst ? 0 : isLast ? all.length : usual;
    // Two lines of what comes before and after stay in view, where there is room for them.
    const roomy = clamp(wanted, Math.min(end + Math.max(2, sheet.trailing) - room, start - 2), start - 2);
    this.#top = clamp(Math.min(Math.max(roomy, end - room), start), 0, all.length - room);

    const shown = all.slice(this.#top, this.#top + room);
    if (isCramped) return shown;
    const more = joinText('  ', this.#top > 0 && '↑ more', this.#top + room < all.length && '↓ more');
    const gap = Array.from({ length: fill ? room - shown.length : 0 }, (): Spans => []);
    return [...shown, ...gap, [space(width - cellWidth(more)), muted(more)], ...(foot.length > 0 ? foot : [[]])];
  }
}
