import type { Order } from '../../api/order.ts';
import type { PrintedKind } from '../../domain/documents/kinds.ts';
import { PlannerError } from '../../domain/errors.ts';
import { without } from '../../domain/objects.ts';
import { statusLabel } from '../../domain/orders/status.ts';
import { transitions } from '../../domain/orders/transitions.ts';
import type { OrderType } from '../../domain/orders/types.ts';
import { joinText } from '../../resources/view.ts';
import { printOrders } from '../dialogs/orders/print.ts';
import type { Form } from '../form/form.ts';
import { formScreen } from '../form/layers.tsx';
import { orderActions } from '../screens/order-actions.ts';
import type { Action, Actions } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { clearDialog, closeDialog } from './confirm.ts';
import type { OrderEditor } from './editor.ts';
import { explanationDialog, summaryLines } from './panels.ts';
import { type Doing, showCustomerDialog, showRoomDialog } from './records.ts';
import { revise } from './revise.ts';
import { finish, type Outcome, saveOrder } from './save.ts';

const recordWords = { soldTo: 'sold-to', shipTo: 'ship-to', room: 'room' };
type RecordKey = keyof typeof recordWords;

function recordUnderCursor({ slot }: Form): RecordKey | undefined {
  return slot && !slot.field.readOnly && slot.path in recordWords ? (slot.path as RecordKey) : undefined;
}

function titleOf({ order, filled, initial }: OrderEditor): string {
  if (order) return joinText(' · ', 'SHOW/EDIT CHECKLIST', order.type, order.number, statusLabel(order.status));
  return joinText(' · ', 'CREATE CHECKLIST', String(filled?.values.type ?? initial.type));
}

/** Cancel, reopen and the rest act on the order as it is stored. */
function storedActions(editor: OrderEditor): Actions {
  if (!editor.order) return {};
  const offered = without(orderActions(editor.shell, editor.order), ['editOrder', 'orderMenu', 'release']);
  const refuse = (): never => {
    throw new PlannerError('usage', 'The form has edits that are not saved.', { hint: 'Save or clear them first.' });
  };
  return editor.isChanged ? Object.fromEntries(Object.keys(offered).map((name) => [name, refuse])) : offered;
}

function formActions(editor: OrderEditor, form: Form): Actions {
  const { shell, filled, order } = editor;
  const record =
    (key: RecordKey, doing: Doing): Action =>
    () =>
      key === 'room' ? showRoomDialog(editor, doing) : showCustomerDialog(editor, key, doing);
  const here = recordUnderCursor(form);
  const hasDdt = 'ddtNumber' in form.model.fields;
  const isReleasable = order ?? !transitions.release.unless?.({ type: filled?.values.type as OrderType });

  async function saveThen({ release = false, print }: { release?: boolean; print?: PrintedKind }): Promise<void> {
    let outcome: Outcome | undefined;
    await form.send(async () => {
      outcome = await saveOrder(editor, { release });
    });
    if (!outcome) return;
    await finish(editor, outcome);
    const { notice } = shell.state;
    if (!print) return;
    printOrders(shell, print, [outcome.order]);
    shell.notify(notice);
  }

  async function recalculate(): Promise<void> {
    editor.recalculate();
    await editor.model.settled();
    const isAnswered = editor.filled !== filled;
    if (isAnswered && editor.filled?.materials.length) shell.done('Materials calculated with success');
  }

  return {
    ...storedActions(editor),
    releaseForm: isReleasable ? () => saveThen({ release: true }) : undefined,
    saveAndPrint: () => saveThen({ print: 'checklist' }),
    saveAndPrintDdt: hasDdt ? () => saveThen({ print: 'ddt' }) : undefined,
    newRecord: here && record(here, 'create'),
    editRecord: here && filled?.[here] ? record(here, 'edit') : undefined,
    newSoldTo: record('soldTo', 'create'),
    editSoldTo: record('soldTo', 'edit'),
    newShipTo: record('shipTo', 'create'),
    editShipTo: record('shipTo', 'edit'),
    newRoom: record('room', 'create'),
    editRoom: record('room', 'edit'),
    explain: filled?.calculation ? () => shell.showDialog(explanationDialog(shell, filled)) : undefined,
    recalculate: order && filled?.calculation && !form.model.fields.materials?.readOnly ? recalculate : undefined,
    clearForm: editor.isChanged ? () => shell.showDialog(clearDialog(editor)) : undefined,
    back: () => (editor.isChanged ? shell.showDialog(closeDialog(editor)) : editor.close()),
  };
}

export function orderFormScreen(shell: Shell, editor: OrderEditor): OrderEditor['screen'] {
  const screen = formScreen(shell, {
    title: () => titleOf(editor),
    sections: [],
    values: editor.initial,
    focus: editor.order ? undefined : 'soldTo',
    revise: (_, values) => revise(editor, values),
    edited: (path) => editor.edited(path),
    send: () => saveOrder(editor),
    sent: (outcome) => finish(editor, outcome),
    actions: (form) => formActions(editor, form),
    subject: () => ({ order: editor.order }),
    aside: ({ width }) => ({ title: 'Summary', lines: editor.filled ? summaryLines(editor.filled, width) : [] }),
  });
  const { labels } = screen;

  async function takeIn({ id }: Order): Promise<void> {
    const theirs = await editor.reread(id);
    if (editor.isChanged && theirs.length > 0) shell.warn(`The order was changed meanwhile. ${theirs.join('; ')}.`);
  }

  return Object.assign(screen, {
    unsaved: () => editor.isChanged,
    labels() {
      const here = recordUnderCursor(screen.form);
      return {
        ...labels?.(),
        save: editor.order ? 'save' : 'create',
        back: 'close',
        // Its room in the footer goes to Release.
        nextField: '',
        ...(here && { newRecord: `new ${recordWords[here]}` }),
      };
    },
    orderChanged(order: Order) {
      const isNews = order.id === editor.order?.id && order.version > editor.order.version;
      if (isNews) shell.host.work.track(takeIn(order).catch((error: unknown) => shell.fail(error)));
    },
  });
}
