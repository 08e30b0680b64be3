import type { OrderForm } from '../../api/routes/order-form.ts';
import { wallClock } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import { statusLabel } from '../../domain/orders/status.ts';
import { pad } from '../../terminal/text.ts';
import { detailLines } from '../components/details.ts';
import { type PickRow, pickDialog } from '../dialogs/pick.ts';
import { Latest } from '../shell/work.ts';
import { errorText } from '../text/messages.ts';
import { muted } from '../text/spans.ts';
import type { OrderEditor } from './editor.ts';

/** The orders that this one can follow, the highest number first. Any other number can be typed. */
export function chooseParent(editor: OrderEditor, filled: OrderForm): Promise<void> {
  const { shell, model } = editor;
  const { soldTo, shipTo, values } = filled;
  const list = shell.value<{ rows: (PickRow & { number: string })[]; empty: string }>({
    rows: [],
    empty: 'Searching orders...',
  });

  function set(number: string | null): void {
    editor.set('parentOrderNumber', number);
    editor.screen.form.focus('parentOrderNumber');
  }

  async function takeTyped(text: string): Promise<void> {
    if (!/^\d+$/.test(text)) throw new PlannerError('invalid', 'Invalid order number');
    const { errors } = await editor.fill({ ...model.values, parentOrderNumber: text });
    const wrong = errors.find(({ field }) => field === 'parentOrderNumber');
    if (wrong) throw new PlannerError('invalid', wrong.message);
    set(text);
  }

  const lines = [
    { label: 'Sold to', text: soldTo?.name },
    { label: 'Ship to', text: shipTo?.name },
    { label: 'Crop', text: typeof model.values.crop === 'string' ? model.values.crop : undefined },
  ];
  const dialog = pickDialog(shell, {
    title: 'Parent order',
    intro: (width) => [...detailLines([{ lines }], width), []],
    prompt: 'Pick one, or type a number:',
    empty: () => list.state.empty,
    rows(text) {
      const found = list.state.rows.filter(({ number }) => number.includes(text));
      if (!text || found.some(({ number }) => number === text)) return found;
      return [{ line: [{ text }, muted('  as typed')], take: () => takeTyped(text) }, ...found];
    },
    actions: {
      clearForm() {
        set(null);
        shell.close(dialog);
      },
    },
  });
  shell.showDialog(dialog);

  return new Latest(shell.host.work).ask({
    ask: () =>
      shell.session.api.orderActions.parents({
        soldToId: soldTo?.id,
        shipToId: shipTo?.id,
        cropId: (values.crop as { id: number } | null)?.id,
        sequenceNumber: values.sequence as string,
      }),
    answered(orders) {
      const rows = orders
        .filter(({ id }) => id !== editor.order?.id)
        .map(({ number, roomName, applicationScheduledDate: date, status }) => ({
          number: String(number),
          line: [
            {
              text: `${number}  ${pad(roomName ?? '', 20)}  ${pad(wallClock(date) ?? '', 16)}  ${statusLabel(status)}`,
            },
          ],
          take: () => set(String(number)),
        }));
      list.dispatch({ rows, empty: 'No orders found' });
    },
    failed: (error) => list.dispatch({ rows: [], empty: errorText(error).replaceAll('\n', ' ') }),
  });
}
