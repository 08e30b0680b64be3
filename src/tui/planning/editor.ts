import type { SchedulerItem } from '../../api/routes/planning.ts';
import * as field from '../../domain/field-kinds.ts';
import { statusLabel } from '../../domain/orders/status.ts';
import { moveAsEdit } from '../../domain/planning/move.ts';
import { taskKinds } from '../../domain/planning/tasks.ts';
import { joinText } from '../../resources/view.ts';
import type { FormField, Values } from '../form/fields.ts';
import { formDialog } from '../form/layers.tsx';
import type { FormModel } from '../form/model.ts';
import { mayMoveTask } from '../keys/planning.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import type { Board } from './board.ts';
import { minutesTaken, momentOf, readAgain, showMoved, timeText } from './save.ts';

function valuesOf(task: SchedulerItem): Values {
  return {
    order: joinText(' · ', task.number, task.orderType, statusLabel(task.status)),
    start: timeText(task.start, task),
    end: timeText(task.end, task),
    crop: task.cropName,
    room: task.roomName,
    soldTo: task.soldToName,
    shipTo: joinText(', ', task.shipToName, task.shipToAddress),
  };
}

/** The specification's editor: it shows the order, and OK saves the hours. */
export function taskEditor(shell: Shell, board: Board, opened: SchedulerItem): Dialog {
  let task = opened;
  let hasOwnEnd = false;
  const { key } = taskKinds[task.type];
  const readOnly = mayMoveTask({ session: shell.session, task })?.message;
  const shown = (label: string): FormField => ({ ...field.text({ label }), readOnly: 'It is changed in the order.' });
  const time = (label: string): FormField => ({
    ...field.text({ label, required: true, help: `on the clock of ${task.timezone}` }),
    editor: 'moment',
    readOnly,
  });

  /** Until an end is typed, the task keeps its length. */
  function edited(path: string, model: FormModel): void {
    hasOwnEnd ||= path === 'end';
    if (hasOwnEnd) return;
    const minutes = minutesTaken(task);
    const { patch } = moveAsEdit(
      { ...task, start: momentOf(task.start, task), minutes },
      { start: String(model.values.start ?? '') },
    );
    const start = Date.parse(String(patch[`${key}Date`] ?? task.start));
    model.set('end', timeText(new Date(start + minutes * 60_000).toISOString(), task));
  }

  return formDialog(shell, {
    title: `The ${key} of ${task.number}`,
    sections: [
      {
        fields: {
          order: shown('Order'),
          start: time('Start'),
          end: time('End'),
          crop: shown('Crop'),
          room: shown('Room'),
          soldTo: shown('Sold to'),
          shipTo: shown('Ship to'),
        },
      },
    ],
    values: valuesOf(task),
    focus: 'start',
    verb: 'OK',
    edited,
    async reread() {
      task = await readAgain(shell, task);
      return valuesOf(task);
    },
    send(_, { model, isChanged }) {
      if (!isChanged) return undefined;
      const { start, end } = model.input() as Record<'start' | 'end', string>;
      return shell.session.api.planning.move({
        id: task.id,
        version: task.version,
        start,
        end: hasOwnEnd ? end : undefined,
      });
    },
    sent: (moved) => moved && showMoved(shell, board, task, moved),
  });
}
