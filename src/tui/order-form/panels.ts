import type { MaterialLineJson } from '../../api/doses.ts';
import type { OrderForm } from '../../api/routes/order-form.ts';
import { doseWarning, weakest } from '../../domain/materials/calculation.ts';
import { rootKey } from '../../domain/orders/input.ts';
import { basisColumn } from '../../resources/basis.ts';
import { explanation, quantityText } from '../../resources/doses.ts';
import type { Column } from '../../resources/view.ts';
import { detailLines } from '../components/details.ts';
import { gridLines } from '../components/grid.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { scroll } from '../state/scroll.ts';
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
  const view = scroll(shell);
  let shown = { length: 0, height: 0 };
  return {
    title: 'How the recommended materials were calculated',
    actions: () => view.actions(shown.length, shown.height),
    lines({ width, height }) {
      const body = explanationLines(filled, width);
      if (body.length <= height) return body;
      shown = { length: body.length, height: height - 1 };
      const top = view.top(shown.length, shown.height);
      return [...body.slice(top, top + shown.height), [muted(view.note(shown.length, shown.height) ?? '')]];
    },
  };
}

/** Beside the form on a wide terminal. */
export function summaryLines(filled: OrderForm, width: number): Spans[] {
  const open = (errors: OrderForm['errors']): string => labelsOf([...new Set(errors.map(rootKey))]);
  const todo = [
    { label: 'To save', text: open(filled.errors) || 'ready', tone: filled.errors[0] ? undefined : ('good' as const) },
    { label: 'To release', text: filled.shipTo && open(filled.releaseErrors.filter(({ field }) => field !== 'type')) },
  ];
  const titled = (title: string, lines: Spans[]): Spans[] => (lines.length > 0 ? [[bold(title)], ...lines] : []);
  return [
    detailLines([{ lines: todo }], width),
    titled('Recommendation', paragraph(filled.recommendation ?? undefined, width)),
    titled('Materials', materialTable(filled, width)),
    explanationLines(filled, width),
  ]
    .flatMap((lines) => (lines.length > 0 ? [[], ...lines] : []))
    .slice(1);
}
