import { expect, test } from 'vitest';
import { orderFilters } from '../../src/api/order-filters.ts';
import { japaneseOrder, polishOrder } from '../support/company.ts';
import { runShown } from '../support/shown-command.ts';
import { keys, openTui } from '../support/tui.tsx';

const numbersIn = (text: string): string[] => text.match(/\b1000\d\d\b/g) ?? [];
const todayInRome = (): string => new Date().toLocaleDateString('sv', { timeZone: 'Europe/Rome' });

async function offeredFilters(as: string): Promise<string[]> {
  const ui = await openTui({ as });
  if (as === 'csr') await ui.press('Rjj\r');
  await ui.press('f');
  return Object.keys(ui.shell.top.form.model.fields).sort();
}

test('an admin in NAR has every filter of the command line, and a planner has fewer', async () => {
  const flagged = Object.keys(orderFilters).filter((key) => orderFilters[key].flag !== false);
  expect(await offeredFilters('csr')).toEqual(flagged.sort());
  const planners = await offeredFilters('planner');
  expect(flagged.filter((key) => !planners.includes(key))).toEqual(['emailSent', 'otherProducts', 'region']);
});

test('each filter and sort is spelled out, with a command that lists the same orders', async () => {
  const ui = await openTui({
    service: 'signedIn',
    orders: [
      { status: 'completed' },
      { applicationDate: `${todayInRome()} 08:00` },
      { ...polishOrder, status: 'cancelled', applicationDate: '2025-03-04' },
      japaneseOrder,
    ],
  });
  async function expectListed(...numbers: number[]): Promise<void> {
    const expected = numbers.map((number) => String(100000 + number));
    expect(numbersIn(ui.screen())).toEqual(expected);
    expect(numbersIn((await runShown(ui)).stdout)).toEqual(expected);
  }
  async function filterBy(key: string, typed: string): Promise<void> {
    await ui.press('f');
    await ui.show((shell) => shell.top.form.focus(key));
    await ui.press(typed + keys.save);
  }

  await ui.press('oj\r');
  await expectListed(3, 2, 1);
  await ui.press('o\r');
  expect(ui.screen()).toContain('Number ↑');
  await expectListed(1, 2, 3);

  await ui.press('fmuller\r');
  expect(ui.screen()).toContain('Customer: muller');
  await expectListed(1, 2);
  await ui.press('pj\r');
  expect(ui.screen()).toContain('Customer: muller · Period: Today');
  await expectListed(2);

  await ui.press('F', 'pj\r', 'pG\r', '2025-03-04\t2025-03-04\r');
  expect(ui.screen()).not.toContain('Period');
  await expectListed(3);

  await ui.press('F');
  await filterBy('status', 'cancelled\rcompleted');
  expect(ui.screen()).toContain('Status: CANCELLED, COMPLETED');
  await expectListed(1, 3);
  await filterBy('emailSent', 'no');
  await expectListed(1);

  await ui.press('F');
  await filterBy('providers', 'aomori');
  expect(ui.screen()).toContain('Orders · all regions');
  await expectListed(4);
  await filterBy('season', 'all');
  expect(ui.screen()).toContain('all seasons');
  await filterBy('countries', 'japan');
  await filterBy('applicator', 'ana');
  await filterBy('crop', 'apple');
  await filterBy('shipTo', '見本');
  await expectListed(4);
});

test('a filter that names nobody is refused beside its field, and the list stays', async () => {
  const ui = await openTui({ orders: [{}] });
  await ui.press('f\tNobody', keys.save);
  expect(ui.screen()).toMatch(/Sold to +Nobody.*\n.*✗/);
  await ui.press(keys.escape);
  expect(ui.cursorRow()).toContain('100001');
});
