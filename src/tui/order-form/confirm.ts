import { type OrderKey, orderFields } from '../../domain/orders/input.ts';
import { detailLines } from '../components/details.ts';
import { confirmDialog } from '../dialogs/confirm.ts';
import { textOfValue } from '../form/fields.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Spans } from '../text/spans.ts';
import type { OrderEditor } from './editor.ts';
import { labelsOf } from './fields.ts';

const specWords: Partial<Record<OrderKey, string>> = {
  soldTo: 'SoldTo has been updated',
  shipTo: 'ShipTo has been updated',
  room: 'Room has been updated',
};

function editLines({ edits, initial, model, recalculates }: OrderEditor, width: number): Spans[] {
  const lines = edits.map((key) => {
    const field = orderFields[key];
    const [from, to] = [initial[key], model.shownAt(key)].map((value) => textOfValue(field, value) || 'empty');
    return { label: specWords[key] ?? labelsOf([key]), text: field.fields ? 'changed' : `${from} → ${to}` };
  });
  return detailLines(
    [{ lines: [...lines, { label: 'Materials', text: recalculates ? 'calculated again' : null }] }],
    width,
  );
}

export function closeDialog(editor: OrderEditor): Dialog {
  return confirmDialog(editor.shell, {
    title: 'Could you confirm close without saving ?',
    text: editor.order
      ? (width) => editLines(editor, width)
      : 'Are you sure you want to leave? You will lose your data if you continue!',
    confirm: () => editor.close(),
  });
}

export function clearDialog(editor: OrderEditor): Dialog {
  return confirmDialog(editor.shell, {
    title: editor.order ? 'Undo these edits?' : 'Clear the form?',
    text: editor.order ? (width) => editLines(editor, width) : `This clears: ${labelsOf(editor.edits)}.`,
    async confirm() {
      editor.clear();
      await editor.model.settled();
      editor.screen.form.focus('soldTo');
    },
  });
}
