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
    exportList: { keys: ['X'], label: 'export', help: 'Export what the list shows' },
    importList: { keys: ['I'], label: 'import', help: 'Import records of this kind' },
  },
);
