import type { ImportReport } from '../../api/routes/imports.ts';
import { lineStatuses } from '../../domain/imports/report.ts';
import { counted } from '../../domain/text.ts';
import { reportLines } from '../../resources/imports.ts';
import { type Column, joinText } from '../../resources/view.ts';
import { gridLines, measure } from '../components/grid.ts';
import type { Actions } from '../shell/layers.ts';
import type { Shell, Store } from '../shell/shell.ts';
import { atStart, type Cursor, moveActions, moveCursor } from '../state/cursor.ts';
import type { Size } from '../terminal/painter.ts';
import type { Spans } from '../text/spans.ts';
import { withoutFlags } from './wording.ts';

type Line = ImportReport['rows'][number];

const rowsMeasured = 200;

/** A changed value is the user's own text, whatever it looks like. */
export const messageOf = ({ change, message }: Line): string => (change ? message : withoutFlags(message));

export function placeOf({ fileName, sheetName, rowIndex, columnName }: Line): string {
  return joinText(' · ', fileName, sheetName !== fileName && sheetName, `row ${rowIndex}`, columnName);
}

function columnsOf({ files }: ImportReport): Column<Line>[] {
  const changes: Record<string, Partial<Column<Line>>> = {
    File: { shrinks: true },
    Column: { shrinks: true },
    Message: { shrinks: true, text: messageOf },
  };
  return reportLines.columns
    .filter(({ header }) => header !== 'File' || files.length > 1)
    .map((column) => ({ ...column, ...changes[column.header] }));
}

/** A report's lines as a grid, the gravest first, with a tab for each status that it has. */
export class LineGrid {
  readonly #tabs: { name: string; lines: Line[] }[];
  readonly #columns: Column<Line>[];
  readonly #store: Store<{ tab: number; cursor: Cursor }, { tab: number; cursor: Cursor }>;

  constructor(shell: Shell, report: ImportReport) {
    const tabs = lineStatuses
      .map((name) => ({ name, lines: report.rows.filter(({ status }) => status === name) }))
      .filter(({ lines }) => lines.length > 0);
    this.#tabs = tabs.length > 1 ? [{ name: 'all', lines: tabs.flatMap(({ lines }) => lines) }, ...tabs] : tabs;
    this.#columns = columnsOf(report);
    this.#store = shell.value({ tab: 0, cursor: atStart });
  }

  get #lines(): Line[] {
    return this.#tabs[this.#store.state.tab]?.lines ?? [];
  }

  get current(): Line | undefined {
    return this.#lines[this.#store.state.cursor.index];
  }

  get note(): string {
    return `${counted(this.#store.state.cursor.index + 1, 'of', 'of')} ${counted(this.#lines.length, 'line')}`;
  }

  actions(height: number): Actions {
    const { tab, cursor } = this.#store.state;
    const { length } = this.#tabs;
    const rows = Math.max(1, height - 2);
    const turn = (by: number): void => this.#store.dispatch({ tab: (tab + by + length) % length, cursor: atStart });
    return {
      ...moveActions(
        (by) => this.#store.dispatch({ tab, cursor: moveCursor(cursor, by, this.#lines.length, rows) }),
        rows,
      ),
      ...(length > 1 && { nextLines: () => turn(1), previousLines: () => turn(-1) }),
    };
  }

  /** The tabs, the header and the rows in view. */
  lines({ width, height }: Size): Spans[] {
    const { tab, cursor } = this.#store.state;
    const all = this.#lines;
    const rows = Math.max(1, height - 2);
    const { top } = moveCursor(cursor, 0, all.length, rows);
    const tabs = this.#tabs.map(({ name, lines }, index) => {
      const text = `${name} ${counted(lines.length, '', '').trim()}`;
      return index === tab ? { text: `[${text}]`, bold: true, tone: 'active' as const } : { text: ` ${text} ` };
    });
    const columns = this.#columns;
    const measured = measure(columns, all.slice(0, rowsMeasured));
    const grid = gridLines({ columns, rows: all.slice(top, top + rows), selected: this.current, measured, width });
    return [tabs, ...grid].slice(-height);
  }
}
