import { area, needsRight } from './binding.ts';

export const screenKeys = area(
  { group: 'Screens' },
  {
    region: {
      keys: ['R'],
      label: 'region',
      help: 'Change your region',
      disabled: needsRight('menu.region', 'switch regions'),
    },
    refresh: { keys: ['Ctrl+R', 'F5'], label: 'refresh', help: 'Read the screen again' },
  },
);

export const movingKeys = area(
  { group: 'Moving', steers: true },
  {
    down: { keys: ['↓', 'j', 'Ctrl+N'], help: 'Down' },
    up: { keys: ['↑', 'k', 'Ctrl+P'], help: 'Up' },
    left: { keys: ['←'], help: 'A column of the menu to the left' },
    right: { keys: ['→'], help: 'A column of the menu to the right' },
    pageDown: { keys: ['PgDn'], help: 'A page down' },
    pageUp: { keys: ['PgUp'], help: 'A page up' },
    first: { keys: ['Home', 'g'], help: 'To the start' },
    last: { keys: ['End', 'G'], help: 'To the end' },
  },
);

export const dialogKeys = area(
  { group: 'Dialogs', steers: true },
  {
    choose: { keys: ['Enter'], label: 'choose', help: 'Take the choice under the cursor' },
    submit: { keys: ['Enter'], label: 'submit', help: 'Send what was typed' },
    yes: { keys: ['y'], label: 'yes', help: 'Confirm' },
    no: { keys: ['n'], label: 'no', help: 'Decline' },
  },
);

export const everywhereKeys = area(
  { group: 'Everywhere' },
  {
    dismiss: { keys: ['Esc'], label: 'dismiss', help: 'Dismiss an error or a warning', steers: true },
    back: { keys: ['Esc'], label: 'back', help: 'Go back, or close a dialog', steers: true },
    menu: { keys: ['m'], label: 'menu', help: 'Open the menu', steers: true },
    palette: { keys: [':', 'Ctrl+G'], help: 'Find a screen or an action by its name', steers: true },
    help: { keys: ['?', 'F1'], label: 'help', help: 'List the keys, and why any is disabled' },
    suspend: { keys: ['Ctrl+Z'], help: 'Suspend to the shell; fg comes back' },
    quit: { keys: ['q', 'Ctrl+C'], label: 'quit', help: 'Quit' },
  },
);
