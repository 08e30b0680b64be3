import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openCompanyCli } from '../support/cli.ts';
import { anOrder } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';

test('an import reads standard input, and its rejects keep their semicolons', async () => {
  const { planner, api } = await openCompanyCli();
  const folder = scratchFolder();
  const stdin = Buffer.from('Ship to;Room name;Volume\n200101;Zelle Ü;1,5\n999;"A; B";2,5\n', 'latin1');
  expect((await planner(['imports', 'rooms', '-', '--skip-invalid', '--rejects', folder], { stdin })).code).toBe(8);
  expect((await api.search.find({ text: 'zelle u' })).hits[0].title).toContain('Zelle Ü');
  expect(readFileSync(join(folder, 'stdin.csv'), 'utf8')).toContain('Reason\n999;"A; B";2,5;');
  expect(await planner('imports orders -')).toMatchObject({ code: 3, stderr: expect.stringContaining('is empty') });
});

test('people are told the lines of a list from 1, and programs its index', async () => {
  const { planner } = await openCompanyCli();
  const stdin = JSON.stringify({ ...anOrder, materials: [{ material: 'SAMPLE-01', quantity: -2 }] });
  const checked = await planner('orders validate --file - --json', { stdin });
  expect(checked.stderr).toContain('  materials.1.quantity: is negative');
  expect(checked.stderr).not.toContain('Writing to');
  expect(checked.error.errors[0].field).toBe('materials.0.quantity');
  const imported = await planner('imports orders -', { stdin });
  expect(imported.stderr).toContain('stdin.ndjson row 1, materials.1.quantity: is negative');
  const dotted = JSON.stringify({ ...anOrder, 'materials.1.quantity': 2 });
  expect((await planner('orders validate --file -', { stdin: dotted })).stderr).toContain(
    '"materials.1.quantity": Unk',
  );
});

test('a terminal shows a repeated warning once, and a day that does not exist is called so', async () => {
  const { planner } = await openCompanyCli();
  const rows = ['2026-09-14', '2026-09-15', '2026-09-16', '31.11.2026'].map((day) => ({
    ...anOrder,
    externalId: day,
    applicationDate: `${day} 08:00`,
  }));
  const { stdout } = await planner('imports orders - --skip-invalid', { stdin: JSON.stringify(rows), columns: 200 });
  expect(stdout.match(/The dose rests on .*/g)).toEqual([expect.stringContaining('(and 2 more rows)')]);
  expect(stdout).toContain('the calendar has no such day');
});
