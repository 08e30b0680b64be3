import type { MaterialLineJson } from '../../../api/doses.ts';
import type { Order } from '../../../api/order.ts';
import {
  type Basis,
  doseWarning,
  isProduct,
  isUnconfirmed,
  packTypes,
  quantityText,
  stepText,
  weakest,
} from '../../../domain/materials/calculation.ts';
import type { Section, Text } from '../../../pdf/sheet.ts';
import { joinText } from '../../../resources/view.ts';
import { type Column, cell, grid, small, strong, table, text } from './parts.ts';

/** What was told at the order's end, else what is planned. */
export function actualMaterials({ materialOrdersUsed: used, materialOrdersPlanned }: Order): MaterialLineJson[] {
  return used.length > 0 ? used : materialOrdersPlanned;
}

export const basisOf = (lines: MaterialLineJson[]): Basis => weakest(lines.map(({ basis }) => basis));

export const warningOf = (lines: MaterialLineJson[]): string | undefined => doseWarning(basisOf(lines));

export function basisText(basis: Basis, size = 9): Text {
  return isUnconfirmed(basis)
    ? { text: basis.toUpperCase(), size, bold: true, tone: 'warning' }
    : { text: basis, size };
}

function aboutLine(line: MaterialLineJson): string {
  return joinText(
    ' · ',
    `No. ${line.number}`,
    packTypes.includes(line.materialType) && `${line.totalContent} ${line.unit} in all`,
    line.quantityNeeded !== line.ceiledQuantity && `${line.quantityNeeded} needed`,
  );
}

/** With `toFill`, it has boxes to tick and room for what was used, and for lines that nobody planned. */
export function materialSection(title: string, lines: MaterialLineJson[], { toFill = false } = {}): Section {
  const columns: Column<MaterialLineJson>[] = [
    {
      header: 'Quantity',
      span: 1.6,
      align: 'right',
      cell: (line) => ({ ...cell(strong(quantityText(line), 12)), tick: toFill }),
    },
    { header: 'Material', span: 3, cell: (line) => cell(text(line.name, { size: 9.5 }), small(aboutLine(line))) },
    { header: 'Basis', span: 0.85, cell: ({ basis }) => cell(basisText(basis)) },
    ...(toFill ? [{ header: 'Quantity used', cell: () => cell() }] : []),
    { header: 'Batch number', span: 2, cell: ({ batchNumber }) => cell(text(batchNumber, { size: 10 })) },
  ];
  const spare = toFill ? Math.max(1, 2 - lines.length) : 0;
  return { title, ...table(columns, lines, { spare, minHeight: 24 }) };
}

/** The calculation, unless a product that was entered by hand has replaced its result. */
export function workingOf({ calculation, materialOrdersEdited }: Order): Order['calculation'] {
  return materialOrdersEdited.some(isProduct) ? null : calculation;
}

/** The arithmetic, so that it can be checked in front of the room. */
export function workingSection(order: Order): Section {
  const texts = workingOf(order)?.steps.map((step) =>
    text(stepText(step), { size: 7.5, tone: isUnconfirmed(step.basis) ? 'warning' : 'plain' }),
  );
  return { title: 'How the dose was calculated', rows: grid(1, texts?.length && cell(...texts)) };
}
