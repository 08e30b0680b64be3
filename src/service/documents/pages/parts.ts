import type { Order } from '../../../api/order.ts';
import { isoInUtc, wallClock } from '../../../domain/days.ts';
import { paperOf } from '../../../domain/documents/kinds.ts';
import { volumeUnitLabels } from '../../../domain/master-data/rooms.ts';
import type { Cell, Row, Sheet, Text } from '../../../pdf/sheet.ts';
import { addressText, joinText, type Text as Value } from '../../../resources/view.ts';

type Maybe<Part> = Part | null | undefined | false | '' | 0;
type Style = Omit<Text, 'text'>;

export const present = <Part>(...parts: Maybe<Part>[]): Part[] => parts.filter((part): part is Part => Boolean(part));

/** Nothing, for a value that is not there. */
export function text(value: Value | false, style?: Style): Text | undefined {
  return value || value === 0 ? { text: String(value), ...style } : undefined;
}
export const strong = (value: Value, size = 10.5): Text | undefined => text(value, { bold: true, size });
export const small = (value: Value | false): Text | undefined => text(value, { size: 7, tone: 'muted' });

export const cell = (...texts: Maybe<Text>[]): Cell => ({ texts: present(...texts) });

/** A box of a form: its label, and below it what is known. */
export const field = (label: string, ...texts: Maybe<Text>[]): Cell => cell(small(label), ...texts);

/** As `field`, but left out when nothing is known. */
export const fact = (label: string, ...texts: Maybe<Text>[]): Cell | undefined =>
  texts.some(Boolean) ? field(label, ...texts) : undefined;

export const blanks = (labels: string[], minHeight = 32): Row => ({
  cells: labels.map((label) => field(label)),
  minHeight,
});

/** The cells that are there, at most `across` in a row. */
export function grid(across: number, ...cells: Maybe<Cell>[]): Row[] {
  const shown = present(...cells);
  return Array.from({ length: Math.ceil(shown.length / across) }, (_, row) => ({
    cells: shown.slice(row * across, (row + 1) * across),
  }));
}

export interface Column<Item> extends Pick<Cell, 'span' | 'align'> {
  header: string;
  cell(item: Item): Cell;
}

/** `spare` empty rows follow, to write in. */
export function table<Item>(
  columns: Column<Item>[],
  items: Item[],
  { spare = 0, minHeight = 0 } = {},
): { header: Row; rows: Row[] } {
  const row = (cellOf: (column: Column<Item>) => Cell): Row => ({
    cells: columns.map((column) => ({ span: column.span, align: column.align, ...cellOf(column) })),
  });
  const rows = [
    ...items.map((item) => row((column) => column.cell(item))),
    ...Array.from({ length: spare }, () => row(() => cell())),
  ];
  return {
    header: row(({ header }) => ({ ...cell(text(header, { size: 7.5 })), look: 'shaded', padding: 3 })),
    rows: rows.map((each) => ({ ...each, minHeight })),
  };
}

export function titleRow(left: Maybe<Text>[], right: Maybe<Text>[]): Row {
  const open = { look: 'open', padding: 1 } as const;
  return {
    cells: [
      { ...cell(...left), ...open, span: 1.5 },
      { ...cell(...right), ...open, align: 'right' },
    ],
  };
}

export function alertRow(message: string | undefined): Row | undefined {
  const texts = present(text(message, { size: 11, bold: true, tone: 'warning' }));
  return message ? { cells: [{ texts, look: 'alert', padding: 5 }] } : undefined;
}

export function paperFor({ shipTo }: Order): Pick<Sheet, 'size' | 'margin'> {
  return { size: paperOf(shipTo.address.countryCode), margin: 32 };
}

export function partyTexts({ name, number, address, phone }: Order['shipTo']): Text[] {
  return present(strong(name), text(addressText(address)), text(joinText(' · ', number && `No. ${number}`, phone)));
}

export const typeText = ({ type, specialProcess }: Order): string =>
  joinText(' · ', type.replaceAll('_', ' '), specialProcess === 'DROP_OFF' && 'drop-off');

export const volumeText = ({ room }: Order): string | null => room && `${room.volume} ${volumeUnitLabels[room.unit]}`;

export const printedAt = (now: Date): string => `${wallClock(isoInUtc(now.toISOString()))} UTC`;
