import type { MaterialLineJson } from '../../api/doses.ts';
import type { OrderForm } from '../../api/routes/order-form.ts';
import { doseWarning, quantityText, weakest } from '../../domain/materials/calculation.ts';
import { rootKey } from '../../domain/orders/input.ts';
import { basisColumn } from '../../resources/basis.ts';
import { explanation } from '../../resources/doses.ts';
import type { Column, Line } from '../../resources/view.ts';
import { detailLines } from '../components/details.ts';
import { gridLines } from '../components/grid.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { scrolledLines } from '../state/scroll.ts';
import { bold, muted, type Spans } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';
import { labelsOf } from './fields.ts';

const columns: Column<MaterialLineJson>[] = [
  { header: 'Quantity', text: quantityText, align: 'right' },
  { header: 'Material', text: ({ name }) => name, shrinks: true },
  basisColumn,
  { header: 'Batch', text: ({ batchNumber }) => batchNumber },
  { header: 'Number', text: ({ number }) => number, optional: true },
];

/** What goes into the room, and how far it can be trusted. */
export function materialTable({ materials, calculation }: OrderForm, width: number): Spans[] {
  if (materials.length === 0) return calculation ? [[muted('No materials recommended found')]] : [];
  const shown = columns.filter(({ text }) => materials.some(text));
  const warnings = [...(calculation?.warnings ?? []), doseWarning(weakest(materials.map(({ basis }) => basis)))];
  return [
    ...gridLines({ columns: shown, rows: materials, selected: undefined, width }),
    ...warnings.flatMap((text) => paragraph(text && `! ${text}`, width, { tone: 'warning' })),
  ];
}

function explanationLines({ calculation }: OrderForm, width: number): Spans[] {
  return detailLines(calculation ? explanation(calculation) : [], width);
}

export function explanationDialog(shell: Shell, filled: OrderForm): Dialog {
  const view = scrolledLines(shell);
  return {
    title: 'How the recommended materials were calculated',
    actions: view.actions,
    lines({ width, height }) {
      const body = explanationLines(filled, width);
      if (body.length <= height) return body;
      const { lines, note } = view.shown(body, height - 1);
      return [...lines, [muted(note)]];
    },
  };
}

/** Beside the form on a wide terminal. */
export function summaryLines(filled: OrderForm, width: number): Spans[] {
  const { errors, releaseErrors, values, calculation } = filled;
  const wanting = (label: string, wrong: OrderForm['errors']): Line => {
    const text = labelsOf([...new Set(wrong.map(rootKey))]);
    return text ? { label, text } : { label, text: 'ready', tone: 'good' };
  };
  const isReleasable = filled.shipTo && !releaseErrors.some(({ field }) => field === 'type');
  const toRelease = releaseErrors.length > 0 ? releaseErrors : errors;
  const todo = [wanting('To save', errors), ...(isReleasable ? [wanting('To release', toRelease)] : [])];
  const heading = values.materials && calculation ? 'Materials, by hand in place of those calculated' : 'Materials';
  const titled = (title: string, lines: Spans[]): Spans[] => (lines.length > 0 ? [[bold(title)], ...lines] : []);
  return [
    detailLines([{ lines: todo }], width),
    titled('Recommendation', paragraph(filled.recommendation ?? undefined, width)),
    titled(heading, materialTable(filled, width)),
    explanationLines(filled, width),
  ]
    .flatMap((lines) => (lines.length > 0 ? [[], ...lines] : []))
    .slice(1);
}
