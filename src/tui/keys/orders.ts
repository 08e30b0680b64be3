import { allOf, area, needsOrder, needsRight, needsWriting } from './binding.ts';
import { needsFile, needsOrdersToExport, ofOrder, ofOrders, onOrder, onOrders } from './order-guards.ts';

/** Of the steps that lead an order on, the footer shows the first that is open. */
const step = { footerSlot: 'next step' };

/** Each is named as the domain names its action, if the domain has a rule for it. */
export const orderActionKeys = area(
  { group: 'Orders' },
  {
    accept: { ...step, keys: ['O'], label: 'accept', help: 'Accept an online order', disabled: onOrders('accept') },
    release: { ...step, keys: ['w'], label: 'release', help: 'Release to work', disabled: onOrders('release') },
    endDropOff: {
      ...step,
      keys: ['D'],
      label: 'drop-off',
      help: 'End the drop-off, with its varieties and bins',
      disabled: onOrder('endDropOff'),
    },
    selfComplete: {
      ...step,
      keys: ['S'],
      label: 'complete',
      help: 'Self-complete, with the materials used',
      disabled: onOrder('selfComplete'),
    },
    uploadChecklist: {
      ...step,
      keys: ['u'],
      label: 'upload',
      help: 'Upload the completed checklist',
      disabled: onOrder('uploadChecklist'),
    },
    uploadPaperChecklist: { keys: [], help: 'Upload a paper checklist', disabled: onOrder('uploadPaperChecklist') },
    apply: { ...step, keys: ['P'], label: 'applied', help: 'Set as applied', disabled: onOrders('apply') },
    reopen: { keys: ['r'], label: 'reopen', help: 'Reopen the order, with a reason', disabled: onOrders('reopen') },
    cancel: { keys: ['x'], label: 'cancel', help: 'Cancel the order, after confirming', disabled: onOrders('cancel') },
    unrelease: { keys: ['W'], help: 'Unrelease, with a reason', disabled: onOrders('unrelease') },
    unassign: { keys: [], help: 'Unassign the applicator', disabled: onOrders('unassign') },
    attach: { keys: ['U'], help: 'Attach files', disabled: onOrder('attach') },
    detach: { keys: [], help: 'Remove an attachment', disabled: onOrder('detach') },
    printChecklist: { keys: ['C'], help: 'Print the checklist', disabled: ofOrders('printChecklist') },
    printLabels: { keys: ['L'], help: 'Print the labels', disabled: ofOrders('printLabels') },
    printDdt: { keys: ['T'], help: 'Print the DDT', disabled: ofOrders('printDdt') },
    printSummary: {
      keys: ['V'],
      help: 'Print a summary',
      disabled: allOf(needsRight('order.print', 'print a summary'), needsOrder),
    },
    exportOrders: { keys: ['X'], help: 'Export orders', disabled: needsOrdersToExport },
    downloadChecklist: {
      keys: ['d'],
      help: 'Download the completed checklist',
      disabled: ofOrder('downloadChecklist'),
    },
    downloadAttachments: {
      keys: ['z'],
      help: 'Download the attachments as a zip',
      disabled: ofOrder('downloadAttachments'),
    },
    downloadFile: { keys: ['i'], help: 'Download one file', disabled: needsFile },
    resendChecklist: { keys: ['E'], help: 'Resend the checklist', disabled: onOrders('resendChecklist') },
    syncStrella: { keys: ['Y'], help: 'Sync with Strella', disabled: onOrders('syncStrella') },
    sync: { keys: ['Z'], help: 'Sync the order', disabled: onOrders('sync') },
    assignManager: { keys: ['M'], help: 'Assign an account manager', disabled: onOrders('assignManager') },
    archive: { keys: ['A'], help: 'Archive to a season', disabled: onOrders('archive') },
  },
);

export const orderKeys = area(
  { group: 'Orders' },
  {
    orderMenu: {
      keys: ['a'],
      label: 'actions',
      help: 'List the actions on the order, or on the selection',
      disabled: needsOrder,
    },
    search: { keys: ['/'], label: 'search', help: 'Search orders, customers and rooms' },
    reopenHit: {
      keys: ['Ctrl+O'],
      label: 'reopen',
      help: 'In the search, reopen the order under the cursor',
      disabled: needsWriting,
    },
  },
);

export const orderListKeys = area(
  { group: 'Order list' },
  {
    customer: {
      keys: ['c'],
      label: 'customer',
      help: "List every order of this order's ship-to",
      disabled: needsOrder,
    },
    status: { keys: ['s'], help: 'Filter the list by status' },
    filterPeriod: { keys: ['p'], help: 'Filter the list by period' },
  },
);
