import type * as z from 'zod';
import type { Api } from '../api/client.ts';
import type { Page, PageRequest, Sort } from '../api/paging.ts';
import type { Fields, InputOf } from '../domain/fields.ts';
import { counted } from '../domain/text.ts';
import type { ColumnLayout } from '../terminal/columns.ts';

/** How a value should strike the eye. Colour only ever repeats what the text says. */
export type Tone = 'good' | 'active' | 'warning' | 'bad' | 'muted';

/** Text as stored. Whoever draws it makes it safe for the terminal. */
export type Text = string | number | null | undefined;

export interface Column<Item> extends ColumnLayout {
  header: string;
  text(item: Item): Text;
  align?: 'right';
  /** The sort that orders a list by it, where that is not its header in camel case. */
  sort?: string;
  tone?(item: Item): Tone | undefined;
}

/** A line of a record's details. One without text is not shown. */
export interface Line {
  label: string;
  text: Text;
  tone?: Tone;
}

export interface Section {
  title?: string;
  lines: Line[];
}

/** How one kind of record is shown, by the commands and the screens alike. */
export interface View<Item> {
  /** What "3 ..." counts. */
  noun: [one: string, many: string];
  /** Its JSON, which gives `--fields` and the CSV columns. */
  schema: z.ZodType<Item>;
  columns: Column<NoInfer<Item>>[];
  /** One record in full. Without it, a record shows its columns and then `moreLines`. */
  details?(item: Item): Section[];
  moreLines?(item: Item): Line[];
}

export function detailsOf<Item>({ details, columns, moreLines }: Omit<View<Item>, 'schema'>, item: Item): Section[] {
  const lines = columns.map(({ header, text, tone }) => ({ label: header, text: text(item), tone: tone?.(item) }));
  return details?.(item) ?? [{ lines: [...lines, ...(moreLines?.(item) ?? [])] }];
}

/** A view's details for a pane or a screen, whose own title already names the record. */
export function untitledDetails<Item>(view: Omit<View<Item>, 'schema'>, item: Item): Section[] {
  return detailsOf(view, item).map((section, index) => (index === 0 ? { lines: section.lines } : section));
}

type PagedCall<Input, Item> = ((input: Input) => Promise<Page<Item>>) & { all(input: Input): AsyncIterable<Item[]> };

/** A kind of record that can be listed. */
export interface Resource<Item, Filters extends Fields, SortField extends string> extends View<Item> {
  filters: Filters;
  sorts: readonly SortField[];
  /** How a screen starts. Without it, by the first of `sorts`, ascending. */
  defaultSort?: Sort<SortField>;
  /** Filters that name a place of their own, and so look in every region. */
  acrossRegions?: (keyof Filters)[];
  page(api: Api): PagedCall<InputOf<Filters> & PageRequest<SortField>, Item>;
}

export function resource<Item, Filters extends Fields, SortField extends string>(
  described: Resource<Item, Filters, SortField>,
): Resource<Item, Filters, SortField> {
  return described;
}

export function joinText(separator: string, ...parts: (Text | false)[]): string {
  return parts.filter((part) => part || part === 0).join(separator);
}

/** "1, 2, 3 and 40 more" */
export function firstFew(texts: (string | number)[], most: number): string {
  const rest = texts.length - most;
  return joinText(' and ', texts.slice(0, most).join(', '), rest > 0 && counted(rest, 'more', 'more'));
}

export function yesOrNo(value: boolean): string {
  return value ? 'yes' : 'no';
}

export const enabledColumn: Column<{ enabled: boolean }> = {
  header: 'Enabled',
  text: ({ enabled }) => yesOrNo(enabled),
  tone: ({ enabled }) => (enabled ? undefined : 'bad'),
};

export function addressText(address: Record<'street' | 'postalCode' | 'city' | 'state' | 'countryCode', Text>): string {
  return joinText(
    ', ',
    address.street,
    joinText(' ', address.postalCode, address.city),
    address.state,
    address.countryCode,
  );
}
