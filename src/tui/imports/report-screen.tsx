import type { ReactNode } from 'react';
import type { ImportReport } from '../../api/routes/imports.ts';
import { PlannerError } from '../../domain/errors.ts';
import { wasRead } from '../../domain/imports/report.ts';
import { joinText } from '../../resources/view.ts';
import { layoutOf } from '../components/layout.ts';
import { inside, Panes } from '../components/panes.tsx';
import { allOf, needsWriting } from '../keys/binding.ts';
import { keyOf } from '../keys.ts';
import { textScreen } from '../screens/text.tsx';
import type { Actions, Labels, Layer, Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import type { Size } from '../terminal/painter.ts';
import { muted, type Spans } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';
import { LineGrid, messageOf, placeOf } from './report-lines.ts';
import { summaryLines, titleOf, verdictLines } from './summary.ts';
import { undoRefusal } from './undo.ts';

/** The files' accounts give way to this many lines of the grid, and the verdict to that many. */
const [roomyGrid, leastGrid] = [9, 3];

interface Shares {
  head: Spans[];
  isHeadCut: boolean;
  grid: number;
  /** The height of the pane for the cursor's line. */
  pane: number;
}

function sharesOf(report: ImportReport, size: Size): Shares {
  const { width, height } = inside(size);
  const summary = summaryLines(report, width);
  if (report.rows.length === 0) {
    const isClean = wasRead(report.status) && !report.rowsWithheld && !report.failure;
    const head = [...summary, [], [muted(isClean ? 'No row was rejected, and no stored value changes.' : '')]];
    return { head, isHeadCut: summary.length > height, grid: 0, pane: 0 };
  }
  const pane = height < 14 ? 0 : height < 24 ? 4 : 6;
  const room = height - pane;
  const spare = room - Math.min(roomyGrid, report.rows.length + 2);
  const fits = summary.length < spare;
  const said = fits ? summary : verdictLines(report, width);
  const head = said.length < spare ? [...said, []] : said.slice(0, Math.max(0, room - leastGrid));
  return { head, isHeadCut: !fits, grid: room - head.length, pane };
}

function guardsOf(report: ImportReport): Layer['bindings'] {
  const { failure, rejected } = report;
  const hint = `Mend the file and press ${keyOf('previewAgain')}, or change the options after ${keyOf('back')}.`;
  const refusal =
    failure && failure.code !== 'partial' && new PlannerError('invalid', 'It would be refused.', { hint });
  return () => ({
    confirmImport: { disabled: () => refusal || undefined },
    saveRejects: { disabled: () => (rejected > 0 ? undefined : new PlannerError('usage', 'No row is rejected.')) },
    undoImport: { disabled: allOf(needsWriting, ({ session }) => undoRefusal(report, session.account)) },
  });
}

/** A report, or a preview. `own` is what can be done about it. */
export function reportScreen(shell: Shell, report: ImportReport, own: Actions, labels: Labels = {}): Screen {
  const grid = new LineGrid(shell, report);
  const title = titleOf(report);

  function readLine(): void {
    const line = grid.current;
    if (!line) return;
    const text = `${placeOf(line)}\n\n${messageOf(line)}`;
    shell.open(textScreen(shell, `Row ${line.rowIndex}: ${line.status}`, (width) => paragraph(text, width)));
  }

  function render(size: Size): ReactNode {
    const { head, isHeadCut, grid: height, pane } = sharesOf(report, size);
    const { width } = inside(size);
    const line = grid.current;
    const lines = [...head, ...(line ? grid.lines({ width, height }) : [])];
    const note = joinText(' · ', isHeadCut && `${keyOf('importSummary')} summary`, line && grid.note);
    const message = line ? paragraph(messageOf(line), width) : [];
    const more = message.length > pane - 2 ? `${keyOf('readLine')} shows all` : undefined;
    const under = line && pane > 0 ? { title: placeOf(line), lines: message, note: more, height: pane } : undefined;
    return <Panes panes={[{ title, note, width: size.width, lines, under }]} height={size.height} />;
  }

  return {
    render,
    bindings: guardsOf(report),
    labels: () => ({ search: '', region: '', ...labels }),
    actions: () => ({
      ...grid.actions(sharesOf(report, layoutOf(shell).body).grid),
      readLine: grid.current && readLine,
      importSummary: () => shell.open(textScreen(shell, title, (width) => summaryLines(report, width))),
      ...own,
    }),
  };
}
