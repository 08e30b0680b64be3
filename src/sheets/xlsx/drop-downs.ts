import type { DataValidation, Workbook, Worksheet } from 'exceljs';
import { cellAddress } from '../rows.ts';
import type { SheetColumn } from '../write.ts';
import { escapeText } from './escapes.ts';

/** The most that a list may hold in place. A longer one lies on a hidden sheet. */
const longestInline = 255;
/** Some programs make an object for each cell of a range, so it stops well short of the sheet's end. */
const lastRow = 5000;

/** Gives each column that has choices a drop-down list. Another value only gets a warning: the import is the judge. */
export function addDropDowns(workbook: Workbook, worksheet: Worksheet, columns: SheetColumn[]): void {
  const { dataValidations } = worksheet as unknown as {
    dataValidations: { add(range: string, validation: DataValidation): void };
  };
  const longLists: (readonly string[])[] = [];
  for (const [index, { entry }] of columns.entries()) {
    if (!entry?.choices?.length) continue;
    const { choices } = entry;
    let formula = `"${choices.join(',')}"`;
    if (formula.length > longestInline || choices.some((choice) => /[,"\p{Cc}]/u.test(choice))) {
      const letters = cellAddress(longLists.push(choices) - 1, 1).slice(0, -1);
      formula = `Lists!$${letters}$1:$${letters}$${choices.length}`;
    }
    dataValidations.add(`${cellAddress(index, 2)}:${cellAddress(index, lastRow)}`, {
      type: 'list',
      formulae: [formula],
      allowBlank: true,
      showErrorMessage: true,
      errorStyle: 'warning',
    });
  }
  if (longLists.length === 0) return;

  const sheet = workbook.addWorksheet('Lists', { state: 'hidden' });
  const height = Math.max(...longLists.map((list) => list.length));
  for (let row = 0; row < height; row++) {
    sheet.addRow(longLists.map((list) => (row < list.length ? escapeText(list[row] ?? '') : null))).commit();
  }
}
