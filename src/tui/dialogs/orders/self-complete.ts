import type { Order } from '../../../api/order.ts';
import { materialLineFields, treatmentFields } from '../../../domain/materials/treatment-fields.ts';
import { materialLines } from '../../../resources/doses.ts';
import { joinText } from '../../../resources/view.ts';
import { detailLines } from '../../components/details.ts';
import { type FormField, listOf } from '../../form/fields.ts';
import { formDialog } from '../../form/layers.tsx';
import type { Dialog } from '../../shell/layers.ts';
import type { Shell } from '../../shell/shell.ts';
import { paragraph } from '../../text/wrap.ts';
import { confirmDialog } from '../confirm.ts';
import { oneOrder } from './target.ts';

const usedField: FormField = {
  ...treatmentFields.materials,
  label: 'Materials used',
  help: undefined,
  fields: {
    ...materialLineFields,
    material: { ...materialLineFields.material, refersTo: 'materials', help: undefined },
  },
};

/** Starts from the order's own materials. What the service would record is shown, and asked about, before it does. */
export function selfCompleteDialog(shell: Shell, order: Order): Dialog {
  const { selfComplete } = shell.session.api.orderActions;
  const target = oneOrder(shell, order);
  const planned = order.materialOrdersPlanned.map(({ name, number, ceiledQuantity, batchNumber }) => ({
    material: { label: name, reference: number },
    quantity: ceiledQuantity,
    batchNumber,
  }));

  function question(used: Order['materialOrdersUsed']): Dialog {
    const materials = used.map(({ number, ceiledQuantity, batchNumber }) => ({
      material: number,
      quantity: ceiledQuantity,
      batchNumber,
    }));
    return confirmDialog(shell, {
      title: `Self-complete ${target.name}?`,
      text: (width) => [
        ...detailLines([{ lines: materialLines(used) }], width),
        [],
        ...paragraph('The information entered can no longer be edited afterwards.', width, { tone: 'warning' }),
      ],
      async confirm() {
        const finish = await target.send({
          action: 'selfComplete',
          done: 'self-completed',
          command: 'self-complete',
          flags: [...materials.flatMap((line) => ['--material', joinText(':', ...Object.values(line))]), '--yes'],
          send: (guard) => selfComplete({ ...guard, materials }),
        });
        shell.close(form);
        finish();
      },
    });
  }

  const form: Dialog = formDialog(shell, {
    title: `Self-complete ${target.name}`,
    verb: 'self-complete',
    intro: (width) => target.summary('selfComplete', width),
    sections: [{ fields: { materials: usedField } }],
    values: { materials: planned.length > 0 ? planned : [{}] },
    send: ({ materials }) => selfComplete({ id: order.id, materials: listOf(materials) }, { dryRun: true }),
    sent({ materialOrdersUsed }) {
      // The form stays under the question, for a "no" to return to.
      shell.showDialog(form);
      shell.showDialog(question(materialOrdersUsed));
    },
  });
  return form;
}
