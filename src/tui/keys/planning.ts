import { PlannerError } from '../../domain/errors.ts';
import { whyReadOnly } from '../../domain/orders/read-only.ts';
import { allOf, area, type Guard, needsRight, needsWriting } from './binding.ts';
import { mayCreateOrder } from './order-form.ts';

const needsTask: Guard = ({ task }) =>
  task ? undefined : new PlannerError('usage', 'There is no task under the cursor.', { hint: 'Tab goes to the next.' });

const isOpenToEdits: Guard = ({ task, session }) => {
  const why = task && whyReadOnly(task.status, session.account.role);
  return why ? new PlannerError('invalid', why) : undefined;
};

export const mayMoveTask = allOf(needsWriting, needsRight('order.edit', 'move a task'), needsTask, isOpenToEdits);

const moves = { disabled: mayMoveTask };

export const planningKeys = {
  ...area(
    { group: 'Moving a task', steers: true },
    {
      saveMove: { keys: ['Enter'], label: 'save', help: 'Save the move' },
      dropMove: { keys: ['Esc'], label: 'drop', help: 'Drop the move' },
    },
  ),
  ...area(
    { group: 'Planning' },
    {
      editTask: { keys: ['Enter'], label: 'edit', help: "Open the task's editor" },
      fillSlot: { keys: ['n', 'Enter'], label: 'new', help: 'Create an order in this slot', disabled: mayCreateOrder },
      openDay: { keys: ['Enter'], label: 'day', help: 'Show this day of a calendar of counts' },
      liftTask: { keys: ['Space'], label: 'move', help: 'Pick the task up, so that the arrows move it', ...moves },
      taskOrder: { keys: ['o'], label: 'order', help: "Open the task's order", disabled: needsTask },
      nextTask: { keys: ['Tab'], label: 'task', help: 'To the next task', steers: true },
      previousTask: { keys: ['Shift+Tab'], help: 'To the task before', steers: true },
      nextConflict: { keys: ['c', '!'], label: 'conflict', help: 'Go to the next conflict' },
      slotBefore: { keys: ['←', 'h'], help: 'A slot back', steers: true },
      slotAfter: { keys: ['→', 'l'], help: 'A slot on', steers: true },
      filterWork: { keys: ['f'], label: 'filter', help: 'Filter by providers and applicators' },
      goToDate: { keys: ['d'], label: 'date', help: 'Go to a date' },
      chooseDays: { keys: ['d'], label: 'days', help: 'Choose the days of the pick list' },
      today: { keys: ['t'], label: 'today', help: 'Go to today' },
      periodBefore: { keys: ['['], label: 'previous', help: 'Show the previous period' },
      periodAfter: { keys: [']'], label: 'next', help: 'Show the next period' },
      dayView: { keys: ['1'], help: 'Show a day' },
      weekView: { keys: ['2'], help: 'Show a week' },
      monthView: { keys: ['3'], help: 'Show a month' },
      agendaView: { keys: ['4'], help: 'Show the agenda' },
    },
  ),
  ...area(
    { group: 'Moving a task' },
    {
      taskEarlier: { keys: ['H'], help: 'Move the task back: half an hour in a day, else a day', ...moves },
      taskLater: { keys: ['L'], help: 'Move the task on: half an hour in a day, else a day', ...moves },
      startEarlier: { keys: ['<', ','], label: 'earlier', help: 'Start the task half an hour earlier', ...moves },
      startLater: { keys: ['>', '.'], label: 'later', help: 'Start the task half an hour later', ...moves },
      longer: { keys: ['+', '='], label: 'longer', help: 'Make the task half an hour longer', ...moves },
      shorter: { keys: ['-'], label: 'shorter', help: 'Make the task half an hour shorter', ...moves },
      laneAbove: { keys: ['K'], help: 'Give the task to the person above', ...moves },
      laneBelow: { keys: ['J'], help: 'Give the task to the person below', ...moves },
      reassign: { keys: ['a'], label: 'assign', help: 'Give the task to someone, by name', ...moves },
    },
  ),
};
