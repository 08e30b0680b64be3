import { importCommand } from './import-command.ts';

export default importCommand('orders', {
  takes: 'The orders, one a row',
  description: [
    'The columns are the keys of "planner orders create", such as soldTo and applicationDate. A nested value has a column for each of its own, such as ecoFog.type and materials.1.quantity. "planner imports template orders" writes them out.',
    '',
    'A row with a known number or externalId edits that order, so a file from "planner exports orders --type input" can be changed and imported. Any other row makes an order, once: a second run changes nothing.',
    '',
    "A file may be xlsx, CSV, JSON or NDJSON, under any name. Times are on the ship-to's clock. One rejected row means that nothing is written.",
  ].join('\n'),
  examples: [
    'planner imports orders week-38.xlsx --release --dry-run',
    'planner imports orders orders.ndjson --skip-invalid --rejects to-mend',
    'planner imports orders 2025.csv --historical',
  ],
});
