import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { footerLine } from '../../src/tui/components/footer.ts';
import { gridLines } from '../../src/tui/components/grid.ts';
import { ColorContext, Lines } from '../../src/tui/components/lines.tsx';
import { Panes } from '../../src/tui/components/panes.tsx';
import { materialTable } from '../../src/tui/order-form/panels.ts';
import { anOrder, openCompany } from '../support/company.ts';

function frameOf(node): string {
  const { lastFrame, unmount } = render(node);
  const frame = lastFrame() ?? '';
  unmount();
  return frame;
}
const linesOf = (node): string[] => stripVTControlCharacters(frameOf(node)).split('\n');

test.each([30, 31, 60])('a grid of %i cells keeps its columns straight, whatever the script', (width) => {
  const rows = ['見本りんご農園株式会社青森第二選果場', 'ｶﾞｰﾃﾞﾝ', 'Müller', 'Mu\u0308ller', '🍎 Farm', 'Plain'];
  const columns = [
    { header: 'Name', text: (name: string) => name, shrinks: true },
    { header: 'Room', text: () => 'Room' },
  ];
  const lines = gridLines({ columns, rows, selected: rows[0], width: width - 4 });
  const drawn = linesOf(<Panes height={9} panes={[{ title: '倉庫', width, lines }]} />);
  expect(drawn.map((line) => stringWidth(line))).toEqual(Array(9).fill(width));
  expect(new Set(drawn.slice(1, -1).map((line) => stringWidth(line.split('Room')[0]))).size).toBe(1);
  expect(drawn[2]).toMatch(/^│ > 見本りんご農園/);
});

test('the materials table says in words that a dose is a sample, with colour or without', async () => {
  const filled = await (await openCompany()).api.orderForm.fill(anOrder);
  const table = (color: boolean) => (
    <ColorContext value={color}>
      <Lines lines={materialTable(filled, 74)} />
    </ColorContext>
  );
  const [header, ...rest] = linesOf(table(false));
  expect(header).toMatch(/Quantity +Material +Basis/);
  expect(rest.slice(0, -1).map((line) => line.slice(header.indexOf('Basis')).split(' ')[0])).toEqual(
    filled.materials.map(() => 'sample'),
  );
  expect(rest.at(-1)).toMatch(/^! .*Do not treat fruit by it/);
  expect(linesOf(table(true))).toEqual([header, ...rest]);
  expect([true, false].map((color) => /\[3\d[;m]/.test(frameOf(table(color))))).toEqual([true, false]);
});

test('a narrow footer drops its last keys and any disabled one, but never the way out', () => {
  const offer = (key: string, label: string, group = 'Orders', refusal?: Error) => ({
    keys: [key],
    label,
    refusal,
    binding: { group },
  });
  const offers = [
    offer('r', 'reopen', 'Orders', new Error('Not now')),
    offer('x', 'cancel'),
    offer('n', 'new'),
    offer('q', 'quit', 'Everywhere'),
  ];
  const footer = (width: number) => linesOf(<Lines lines={[footerLine(offers, width)]} />)[0];
  expect(footer(30)).toBe(' x cancel  n new       q quit');
  expect(footer(20)).toBe(' x cancel    q quit');
});
