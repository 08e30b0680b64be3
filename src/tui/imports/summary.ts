import type { ImportReport, ImportSummary } from '../../api/routes/imports.ts';
import { wallClock } from '../../domain/days.ts';
import { outcomes, wasRead } from '../../domain/imports/report.ts';
import { capitalized, counted } from '../../domain/text.ts';
import { accountText, totalsOf } from '../../resources/imports.ts';
import { joinText, type Tone } from '../../resources/view.ts';
import { detailLines } from '../components/details.ts';
import { type Spans, widthOf } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';
import { kindText, withoutFlags } from './wording.ts';

const tones: Partial<Record<(typeof outcomes)[number], Tone>> = { created: 'good', updated: 'active', rejected: 'bad' };

export function titleOf({ id, kind, status }: ImportSummary): string {
  return status === 'dry-run'
    ? `Preview of ${kindText(kind)}: nothing is written yet`
    : `Import ${id} of ${kindText(kind)}: ${status}`;
}

function countLines(report: ImportSummary, width: number): Spans[] {
  const lead = report.committed ? '' : report.status === 'dry-run' ? 'To be: ' : 'Would have been: ';
  const lines: Spans[] = [[{ text: lead }]];
  for (const outcome of outcomes) {
    const count = report[outcome];
    const text = `${counted(count, outcome, outcome)}  `;
    const span = count > 0 ? { text, tone: tones[outcome], bold: true } : ({ text, tone: 'muted' } as const);
    const last = lines.at(-1) ?? [];
    if (widthOf([...last, span]) - 2 > width) lines.push([span]);
    else last.push(span);
  }
  return lines;
}

/** What came of it, and what to do about that. */
export function verdictLines(report: ImportSummary, width: number): Spans[] {
  const { failure } = report;
  const totals = totalsOf(report).map(([what, text]) => ({ label: capitalized(what), text }));
  return [
    ...(wasRead(report.status) ? countLines(report, width) : []),
    ...detailLines([{ lines: totals }], width),
    ...paragraph(failure?.message, width, { tone: failure?.code === 'partial' ? 'warning' : 'bad' }),
    ...paragraph(withoutFlags(failure?.hint ?? ''), width),
  ];
}

/** The verdict, then each file's account, and who did it. */
export function summaryLines(report: ImportSummary & Pick<ImportReport, 'rowsWithheld'>, width: number): Spans[] {
  const { kind, status, files, user, at, undoneAt, undoneBy, rowsWithheld } = report;
  const rest = [
    ...files.map((file) => (wasRead(status) ? accountText(file) : file.fileName)),
    status !== 'dry-run' && `By ${user} on ${wallClock(at)} UTC`,
    undoneAt && `Undone by ${undoneBy} on ${wallClock(undoneAt)} UTC`,
    rowsWithheld && `Only those who may import ${kindText(kind)} see the report's lines.`,
  ];
  return [...verdictLines(report, width), ...paragraph(joinText('\n', ...rest), width, { tone: 'muted' })];
}
