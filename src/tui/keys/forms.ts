import { area } from './binding.ts';

export const formKeys = area(
  { group: 'Forms', steers: true },
  {
    save: { keys: ['Ctrl+S', 'F2'], label: 'save', help: 'Save the form', steers: false },
    toggle: { keys: ['Space'], label: 'switch', help: 'Switch between yes and no' },
    unfold: { keys: ['Space', 'F4'], label: 'list', help: "Open the field's list or calendar" },
    fold: { keys: ['Esc'], label: 'close', help: 'Close the list or calendar' },
    addRow: { keys: ['Enter', 'Space'], label: 'add', help: 'Add a row to the table' },
    removeRow: { keys: ['Ctrl+D'], label: 'remove row', help: 'Remove the row under the cursor' },
    nextField: { keys: ['Tab'], label: 'next', help: 'To the next field' },
    previousField: { keys: ['Shift+Tab'], help: 'To the field before' },
    advance: { keys: ['Enter'], help: 'Accept the field and go on' },
  },
);

export const signInKeys = area(
  { group: 'Signing in' },
  {
    forgotPassword: { keys: ['Ctrl+F'], label: 'forgot password', help: 'Ask for a mail with a reset code' },
    enterCode: { keys: ['Ctrl+T'], label: 'type a code', help: 'Set a password with a mailed code' },
  },
);
