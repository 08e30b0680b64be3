import type { OrderForm } from '../../api/routes/order-form.ts';
import type { OrderKey } from '../../domain/orders/input.ts';
import { type OrderType, selfApplicationTypes } from '../../domain/orders/types.ts';
import { sameValue } from '../../domain/orders/values.ts';
import { counted } from '../../domain/text.ts';
import { candidates } from '../../resources/pickers.ts';
import { wideTerminal } from '../components/layout.ts';
import { type FormField, type FormSection, listOf, type Revision, type Values } from '../form/fields.ts';
import { keyOf } from '../keys.ts';
import { paragraph } from '../text/wrap.ts';
import type { OrderEditor } from './editor.ts';
import { sectionsOf } from './fields.ts';
import { materialsDialog } from './materials-dialog.ts';
import { materialTable } from './panels.ts';
import { chooseParent } from './parent-dialog.ts';
import { customersOnOffer, providersOnOffer } from './pickers.ts';
import { inputAt, namedRecords } from './values.ts';

function materialsSummary({ materials }: OrderForm, values: Values): string {
  const entered = listOf(values.materials).length;
  if (entered > 0) return `${counted(entered, 'line')} entered by hand`;
  return materials.length > 0 ? 'as recommended' : '';
}

/** What the screen adds to a field: its picker, its dialog, or a lock. */
function ownFields(
  editor: OrderEditor,
  filled: OrderForm,
  values: Values,
): Partial<Record<OrderKey, Partial<FormField>>> {
  const { shell, onlyProvider } = editor;
  const isOnly = onlyProvider && sameValue(onlyProvider.reference, filled.values.provider);
  const ofType = (isOn: boolean, key: OrderKey): Partial<FormField> =>
    isOn && !values[key] ? { readOnly: 'The order type says so.' } : {};
  const switches = switchesOf(filled);
  const whenSettled = (open: (now: OrderForm) => void | Promise<void>) => async (): Promise<void> => {
    await editor.model.settled();
    await open(editor.filled ?? filled);
  };
  return {
    provider: {
      pick: (text) => providersOnOffer(shell, text),
      readOnly: isOnly ? 'It is the only provider that you can choose.' : undefined,
    },
    // A provider that only follows from the sold-to does not narrow the sold-tos.
    soldTo: { pick: (text) => customersOnOffer(shell, 'sold-to', inputAt('provider', values), text) },
    shipTo: { pick: (text) => customersOnOffer(shell, 'ship-to', filled.values.provider, text) },
    room: {
      async pick(text) {
        const found = await candidates(shell.session.api, 'rooms', text, { shipTo: filled.values.shipTo });
        return found.map((room) => ({ ...room, label: room.word ?? room.label }));
      },
    },
    selfApplication: ofType(switches.selfApplication, 'selfApplication'),
    isHarvistaMaintenance: ofType(switches.isHarvistaMaintenance, 'isHarvistaMaintenance'),
    parentOrderNumber: { dialog: { open: whenSettled((now) => chooseParent(editor, now)) } },
    materials: {
      label: 'Materials',
      help: filled.calculation ? `${keyOf('explain')} explains them` : undefined,
      fields: undefined,
      maxRows: undefined,
      // Its dialog has checked the rows.
      read: (rows) => rows,
      dialog: {
        open: whenSettled((now) => shell.showDialog(materialsDialog(editor, now))),
        summary: materialsSummary(filled, values),
      },
    },
  };
}

function switchesOf({ values: { type } }: OrderForm): Record<'selfApplication' | 'isHarvistaMaintenance', boolean> {
  return {
    selfApplication: selfApplicationTypes.includes(type as OrderType),
    isHarvistaMaintenance: type === 'HARVISTA_MAINTENANCE_SERVICE',
  };
}

/** On a wide terminal, both stand beside the form instead. */
function withPanels({ shell }: OrderEditor, filled: OrderForm, sections: FormSection[]): FormSection[] {
  const isNarrow = (): boolean => shell.state.size.width < wideTerminal;
  const advice = filled.recommendation && `Recommendation: ${filled.recommendation}`;
  return sections.map((section) => ({
    ...section,
    lines(width) {
      if (!isNarrow()) return [];
      if (section.fields.materials) return materialTable(filled, width);
      return section.fields.crop && advice ? paragraph(advice, width, { tone: 'active' }) : [];
    },
  }));
}

/** The form that the service makes of these values. */
export async function revise(editor: OrderEditor, values: Values): Promise<Revision> {
  const filled = await editor.fill(values);
  const crop = typeof values.crop === 'string' ? values.crop : undefined;
  const on = Object.entries(switchesOf(filled)).filter(([, isOn]) => isOn);
  return {
    sections: withPanels(editor, filled, sectionsOf(filled, crop, ownFields(editor, filled, values))),
    errors: filled.errors,
    implied: { ...filled.values, ...namedRecords(filled), ...Object.fromEntries(on) },
    accepted: () => editor.accept(filled),
  };
}
