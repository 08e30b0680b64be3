import { area, needsOrder, transition } from './binding.ts';

export const orderKeys = area(
  { group: 'Orders' },
  {
    open: { keys: ['Enter'], label: 'open', help: 'Open the row under the cursor' },
    reopen: { keys: ['r'], label: 'reopen', help: 'Reopen the order, with a reason', disabled: transition('reopen') },
    cancel: {
      keys: ['x'],
      label: 'cancel',
      help: 'Cancel the order, after confirming',
      disabled: transition('cancel'),
    },
    search: { keys: ['/'], label: 'search', help: 'Search orders, customers and rooms' },
    status: { keys: ['s'], label: 'status', help: 'Filter the list by status' },
    customer: {
      keys: ['c'],
      label: 'customer',
      help: "List every order of this order's ship-to",
      disabled: needsOrder,
    },
  },
);
