export const columnGap = 2;
const narrowestText = 10;

export interface ColumnLayout {
  /** Free text, which may be cut short. Numbers, dates and statuses never are. */
  shrinks?: boolean;
  /** Left out first when the terminal is narrow, the rightmost first. */
  optional?: boolean;
}

/** The width of each column within `available` cells, given the widths they would like. 0 leaves a column out. */
export function fitColumns(columns: readonly ColumnLayout[], wanted: readonly number[], available: number): number[] {
  const total = (widths: number[]): number =>
    widths.reduce((sum, width) => sum + (width && width + columnGap), -columnGap);
  const widths = [...wanted];
  const comfortable = (): number[] =>
    widths.map((width, index) => (columns[index]?.shrinks ? Math.min(width, 2 * narrowestText) : width));

  for (let index = columns.length - 1; index >= 0 && total(comfortable()) > available; index--) {
    if (columns[index]?.optional) widths[index] = 0;
  }
  for (let excess = total(widths) - available; excess > 0; excess--) {
    const shrinkable = widths.map((width, index) => (columns[index]?.shrinks ? width : 0));
    const widest = Math.max(...shrinkable);
    if (widest <= narrowestText) break;
    widths[shrinkable.indexOf(widest)] = widest - 1;
  }
  return widths;
}
