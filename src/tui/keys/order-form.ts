import { PlannerError } from '../../domain/errors.ts';
import { whyReadOnly } from '../../domain/orders/read-only.ts';
import { allOf, area, type Guard, needsOrder, needsRight, needsWriting } from './binding.ts';

export const mayCreateOrder = allOf(needsWriting, needsRight('order.create', 'create an order'));

const isEditable: Guard = ({ order, session }) => {
  const why = order && whyReadOnly(order.status, session.account.role);
  return why ? new PlannerError('invalid', why) : undefined;
};

export const openFormKeys = area(
  { group: 'Orders' },
  {
    newOrder: { keys: ['n'], label: 'new', help: 'Create an order', disabled: mayCreateOrder },
    editOrder: {
      keys: ['e'],
      label: 'edit',
      help: 'Edit the order',
      disabled: allOf(needsWriting, needsOrder, isEditable),
    },
  },
);
