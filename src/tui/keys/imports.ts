import { area } from './binding.ts';

export const filePickerKeys = area(
  { group: 'File picker', steers: true },
  {
    tickFile: { keys: ['Tab', 'Space'], label: 'tick', help: 'Tick the file, or untick it' },
    takeFiles: { keys: ['Ctrl+S'], label: 'take ticked', help: 'Take the ticked files' },
    parentFolder: { keys: ['←', 'Backspace'], label: 'up', help: 'Go to the folder above' },
  },
);
