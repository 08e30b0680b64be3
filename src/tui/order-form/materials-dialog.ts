import type { OrderForm } from '../../api/routes/order-form.ts';
import { type FieldError, refuseIfAny } from '../../domain/errors.ts';
import { rootKey } from '../../domain/orders/input.ts';
import { type FormField, isBlank, listOf, type Values } from '../form/fields.ts';
import { formDialog } from '../form/layers.tsx';
import type { Dialog } from '../shell/layers.ts';
import { muted } from '../text/spans.ts';
import type { OrderEditor } from './editor.ts';
import { fieldsOf, sectionsOf } from './fields.ts';
import { materialsOnOffer } from './pickers.ts';
import { editedKeys, materialRow } from './values.ts';

/** Materials in place of the recommended ones, which it starts from. A self-application order's have batch numbers. */
export function materialsDialog(editor: OrderEditor, filled: OrderForm): Dialog {
  const { shell, model } = editor;
  const table = fieldsOf(sectionsOf(filled, undefined)).materials as FormField;
  const { material, quantity, batchNumber } = table.fields as Record<string, FormField>;
  const entered = listOf(model.values.materials);
  const recommended = filled.materials.map((line) => materialRow(line, line.ceiledQuantity));
  const rows = [entered, recommended].find(({ length }) => length > 0) ?? [{}];
  const hasBatches = batchNumber?.required || filled.materials.some((line) => line.batchNumber);
  const fields = {
    material: { ...material, help: undefined, pick: (text: string) => materialsOnOffer(shell, filled, text) },
    quantity,
    ...(hasBatches && { batchNumber }),
  } as Record<string, FormField>;
  const sections = [{ fields: { materials: { ...table, label: 'Materials', required: false, fields } } }];

  async function errorsOf({ materials }: Values): Promise<FieldError[]> {
    if (isBlank(materials)) return [];
    const { errors } = await editor.fill({ ...model.values, materials });
    return errors.filter((error) => rootKey(error) === 'materials');
  }

  return formDialog(shell, {
    title: batchNumber?.required
      ? 'Self-application materials'
      : filled.calculation
        ? 'Edit recommended materials'
        : 'Materials',
    verb: 'ok',
    intro: () => (filled.calculation ? [[muted('With no rows, the order takes the recommended materials.')]] : []),
    sections,
    values: { materials: rows },
    revise: async (_, values) => ({ sections, errors: await errorsOf(values) }),
    edited: (_, { values }) => editor.keepDraft(values),
    discarded: () => editor.keepDraft(),
    async send(_, { model: { values } }) {
      const isUntouched = editedKeys({ materials: rows }, values).length === 0;
      if (isUntouched && !batchNumber?.required) return model.values.materials;
      refuseIfAny('Mend the materials first.', await errorsOf(values));
      return isBlank(values.materials) ? undefined : values.materials;
    },
    async sent(materials) {
      editor.set('materials', materials);
      await model.settled();
    },
  });
}
