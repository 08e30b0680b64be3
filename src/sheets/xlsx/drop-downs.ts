import { columnLetters } from '../rows.ts';
import type { SheetColumn } from '../write.ts';
import { xmlText } from './escapes.ts';
import { listsName } from './package-parts.ts';

/** The most that a list may hold in place. A longer one lies on a hidden sheet. */
const longestInline = 255;
/** Some programs make an object for each cell of a range, so it stops well short of the sheet's end. */
const lastRow = 5000;

/** A drop-down list for each column that has choices. Another value only gets a warning: the import is the judge. */
export function dropDownsOf(columns: SheetColumn[]): { validations: string; longLists: (readonly string[])[] } {
  const longLists: (readonly string[])[] = [];
  const each = columns.flatMap(({ entry: { choices } = {} }, index) => {
    if (!choices?.length) return [];
    let formula = `"${choices.join(',')}"`;
    if (formula.length > longestInline || choices.some((choice) => /[,"\p{Cc}]/u.test(choice))) {
      const list = columnLetters(longLists.push(choices) - 1);
      formula = `${listsName}!$${list}$1:$${list}$${choices.length}`;
    }
    const cells = `${columnLetters(index)}2:${columnLetters(index)}${lastRow}`;
    const rule = `type="list" errorStyle="warning" allowBlank="1" showErrorMessage="1" sqref="${cells}"`;
    return `<dataValidation ${rule}><formula1>${xmlText(formula)}</formula1></dataValidation>`;
  });
  const validations =
    each.length > 0 ? `<dataValidations count="${each.length}">${each.join('')}</dataValidations>` : '';
  return { validations, longLists };
}
