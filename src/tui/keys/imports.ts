import { area } from './binding.ts';

export const filePickerKeys = area(
  { group: 'File picker', steers: true },
  {
    tickFile: { keys: ['Tab', 'Space'], label: 'tick', help: 'Tick the file, or untick it' },
    takeFiles: { keys: ['Ctrl+S'], label: 'take ticked', help: 'Take the ticked files' },
    parentFolder: { keys: ['←', 'Backspace'], label: 'up', help: 'Go to the folder above' },
  },
);

export const importKeys = area(
  { group: 'Imports' },
  {
    confirmImport: { keys: ['I', 'i'], label: 'import', help: 'Import what the preview shows, after confirming' },
    saveRejects: { keys: ['s'], label: 'save rejects', help: 'Save the rejected rows as files to mend' },
    undoImport: { keys: ['u'], label: 'undo', help: 'Undo the import' },
    saveTemplate: { keys: ['Ctrl+T', 't'], label: 'template', help: 'Save a template to fill in' },
    previewAgain: { keys: ['r', 'Ctrl+R'], label: 'again', help: 'Read the files and preview them again' },
    nextLines: { keys: ['→', 'f'], label: 'status', help: "Show the report's lines of the next status" },
    previousLines: { keys: ['←'], help: "Show the report's lines of the status before" },
    readLine: { keys: ['Enter'], help: "Read the line's whole message" },
    importSummary: { keys: ['Tab'], help: "Read the report's whole summary" },
  },
);
