import { area } from './binding.ts';

export const listKeys = area(
  { group: 'Lists' },
  {
    open: { keys: ['Enter'], label: 'open', help: 'Open the row under the cursor' },
    switchPane: { keys: ['Tab'], help: 'Switch between the details and the history' },
    find: { keys: ['/'], help: 'Narrow the list as you type; a second / searches everything' },
    filter: { keys: ['f'], help: 'Filter the list' },
    clearFilters: { keys: ['F'], help: 'Clear the filters' },
    sort: { keys: ['o'], help: 'Sort the list' },
    select: { keys: ['Space'], help: 'Select the row, or unselect it' },
    selectAll: { keys: ['*', 'Ctrl+A'], help: 'Select all matches, on every page' },
    unselect: { keys: ['Esc'], help: 'Select nothing' },
  },
);

/** Each list says in its own words what these do there, and why one is disabled. */
export const recordKeys = area(
  { group: 'Records' },
  {
    rowMenu: { keys: ['a'], label: 'actions', help: 'List the actions on the row, or on the selection' },
    create: { keys: ['n'], label: 'new', help: 'Create a record' },
    edit: { keys: ['e'], label: 'edit', help: 'Edit the record' },
    enable: { keys: ['E'], label: 'enable', help: 'Enable the record, or the selection' },
    disable: { keys: ['D'], label: 'disable', help: 'Disable the record, or the selection' },
    remove: { keys: ['x'], label: 'delete', help: 'Delete the record, or the selection' },
    unlock: { keys: ['u'], label: 'unlock', help: 'Unlock the user, or the selection' },
    retryMail: { keys: ['r'], label: 'retry', help: 'Send the mail again' },
    setPassword: { keys: ['P'], label: 'password', help: "Set the user's password" },
    roomsOf: { keys: ['r'], label: 'rooms', help: "List the record's rooms" },
    contactsOf: { keys: ['c'], label: 'contacts', help: "List the customer's contacts" },
    customersOf: { keys: ['C'], label: 'customer', help: "Go to the record's customer, or customers" },
    ordersOf: { keys: ['O'], label: 'orders', help: "List the record's orders" },
    determinationsOf: { keys: ['d'], help: "List the account manager's determinations" },
    otherList: { keys: ['v'], label: 'switch', help: 'Switch between account managers and determinations' },
    showRecord: { keys: ['Tab'], label: 'record', help: 'In the search, open the customer or the room itself' },
    exportList: { keys: ['X'], label: 'export', help: 'Export what the list shows' },
    exportContacts: { keys: ['Y'], help: "Export the listed customers' contacts" },
    importList: { keys: ['I'], label: 'import', help: 'Import records of this kind' },
    importContacts: { keys: ['i'], help: 'Import contacts' },
  },
);
