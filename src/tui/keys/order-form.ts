import { PlannerError } from '../../domain/errors.ts';
import { whyReadOnly } from '../../domain/orders/read-only.ts';
import { allOf, area, type Guard, needsOrder, needsRight, needsWriting, transition } from './binding.ts';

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

const mayEditCustomers = allOf(needsWriting, needsRight('customers.edit', 'add or edit a customer'));
const maySaveAndPrint = allOf(needsWriting, needsRight('order.print', 'print an order'), isEditable);
const mayEditRooms = allOf(needsWriting, needsRight('rooms.edit', 'add or edit a room'));

export const orderFormKeys = area(
  { group: 'Order form' },
  {
    releaseForm: {
      keys: ['Ctrl+Y', 'F3'],
      label: 'release',
      help: 'Save the order and release it to work',
      disabled: (situation) => (situation.order ? transition('release') : mayCreateOrder)(situation),
    },
    saveAndPrint: { keys: [], help: 'Save and print the checklist', disabled: maySaveAndPrint },
    saveAndPrintDdt: { keys: [], help: 'Save and print the DDT', disabled: maySaveAndPrint },
    newRecord: { keys: ['Ctrl+O'], label: 'new', help: "Create a record for the cursor's field", steers: true },
    editRecord: {
      keys: ['Ctrl+T'],
      label: 'edit',
      help: "Edit the customer or room in the cursor's field",
      steers: true,
    },
    explain: { keys: ['Ctrl+X'], label: 'explain', help: 'Explain the recommended materials' },
    clearForm: { keys: ['Ctrl+L'], label: 'clear', help: 'Clear what was entered' },
    recalculate: { keys: [], help: "Calculate the materials again, from today's room and catalogue" },
    newSoldTo: { keys: [], help: 'New sold-to', disabled: mayEditCustomers },
    editSoldTo: { keys: [], help: 'Edit the sold-to', disabled: mayEditCustomers },
    newShipTo: { keys: [], help: 'New ship-to', disabled: mayEditCustomers },
    editShipTo: { keys: [], help: 'Edit the ship-to', disabled: mayEditCustomers },
    newRoom: { keys: [], help: 'New room', disabled: mayEditRooms },
    editRoom: { keys: [], help: 'Edit the room', disabled: mayEditRooms },
  },
);
