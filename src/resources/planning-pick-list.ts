import { type PickLine, pickLine } from '../api/routes/planning.ts';
import { doseWarning, quantityText, weakest } from '../domain/materials/calculation.ts';
import { cellWidth, pad, safeText } from '../terminal/text.ts';
import { basisColumn, basisTone } from './basis.ts';
import { lineOf, type Row, withCommas, wrapped } from './drawing.ts';
import { firstFew, joinText, type View } from './view.ts';

const applicatorText = ({ applicator }: PickLine): string => applicator?.name ?? 'Unassigned';
const shareTexts = ({ orders }: PickLine): string[] =>
  withCommas(
    orders.map(
      ({ number, ceiledQuantity, batchNumber }) => `${number} (${joinText(', batch ', ceiledQuantity, batchNumber)})`,
    ),
  );

export const pickLines: View<PickLine> = {
  noun: ['line', 'lines'],
  schema: pickLine,
  columns: [
    { header: 'Applicator', text: applicatorText },
    { header: 'Quantity', text: quantityText, align: 'right' },
    { header: 'Material', text: ({ name }) => name },
    { header: 'Number', text: ({ number }) => number },
    basisColumn,
    { header: 'Orders', text: (line) => shareTexts(line).join(' ') },
  ],
};

export interface PickList {
  lines: PickLine[];
  ordersWithoutMaterials: number[];
}

/** What to say beside the lines. */
export function pickSummary({ lines, ordersWithoutMaterials: without }: PickList): {
  orders: number;
  missing: string | undefined;
  warning: string | undefined;
} {
  return {
    orders: new Set([...lines.flatMap((line) => line.orders.map(({ number }) => number)), ...without]).size,
    missing: without.length > 0 ? `No materials are planned for ${firstFew(without, 10)}.` : undefined,
    warning: doseWarning(weakest(lines.map(({ basis }) => basis))),
  };
}

/** A block an applicator. Long lines wrap, so that no order is cut off. */
export function pickSheet(lines: PickLine[], width: number | undefined): Row[] {
  const amounts = Math.max(...lines.map((line) => cellWidth(safeText(quantityText(line)))));
  return lines.flatMap((line, index) => {
    const isFirst = index === 0 || lines[index - 1]?.applicator?.id !== line.applicator?.id;
    const heading = lineOf(joinText('  ', applicatorText(line), line.applicator?.username), width, 'heading');
    const material: Row = [
      { text: `  ${pad(safeText(quantityText(line)), amounts, 'right')}  ` },
      { text: safeText(`${line.name}, no. ${line.number} `) },
      { text: `[${line.basis}]`, style: basisTone(line.basis) },
    ];
    const shares = ['for', ...shareTexts(line)];
    const inOne: Row = [...material, ...lineOf(` ${shares.join(' ')}`, undefined, 'muted')];
    const fits = cellWidth(inOne.map(({ text }) => text).join('')) <= (width ?? Infinity);
    return [
      ...(isFirst ? [...(index > 0 ? [[]] : []), heading] : []),
      ...(fits ? [inOne] : [material, ...wrapped(shares, width, ' '.repeat(amounts + 4), 'muted')]),
    ];
  });
}
