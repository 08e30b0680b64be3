import type { ImportReport } from '../../api/routes/imports.ts';
import { wallClock } from '../../domain/days.ts';
import { progressText } from '../../domain/imports/progress.ts';
import { countsText, lineStatuses, wasRead } from '../../domain/imports/report.ts';
import { capitalized, counted, kebabCase } from '../../domain/text.ts';
import { accountText, importReports, reportLines } from '../../resources/imports.ts';
import type { Context } from '../kit/command.ts';
import type { Printer } from '../output/printer.ts';

const mostOnTerminal = 30;

export async function printReport(report: ImportReport, { print, globals }: Context): Promise<void> {
  if (globals.fields !== undefined || globals.format.endsWith('json')) await print.record(importReports, report);
  else if (globals.format === 'table') await printForPeople(report, print);
  else {
    await print.list(reportLines, [report.rows]);
    print.note(summaryOf(report));
  }
}

async function printForPeople(report: ImportReport, print: Printer): Promise<void> {
  const lines = lineStatuses.flatMap((status) => {
    const all = report.rows.filter((line) => line.status === status);
    const isAskedFor = status === 'rejected' || (status === 'updated' && report.status === 'dry-run');
    return print.isTerminalTable && !isAskedFor ? all.slice(0, mostOnTerminal) : all;
  });
  if (lines.length > 0) {
    await print.list(reportLines, [lines]);
    const hidden = report.rows.length - lines.length;
    if (hidden > 0) print.note(`${counted(hidden, 'more line')} not shown; --json or a pipe gives them all.`);
    await print.line('');
  }
  if (wasRead(report.status)) await print.lines([report.files], accountText);
  const totals = Object.entries(report.totals ?? {}).map(
    ([key, count]) => `${kebabCase(key).replaceAll('-', ' ')}: ${count}`,
  );
  if (totals.length > 0) await print.line(capitalized(totals.join(', ')));
  await print.line(summaryOf(report));
}

function summaryOf(report: ImportReport): string {
  const { id, kind, status, undoneAt, undoneBy } = report;
  if (status === 'running') {
    return `Import ${id} of ${kind} is running.${report.progress ? ` ${progressText(report.progress)}.` : ''}`;
  }
  if (!wasRead(status))
    return `Import ${id} of ${kind} ${status === 'failed' ? 'failed' : 'was interrupted'}. Nothing was changed.`;
  const counts = `of ${kind}: ${countsText(report)}.`;
  if (status === 'dry-run') return `Dry run ${counts} Nothing was changed.`;
  if (status === 'refused')
    return `Import ${id} of ${kind} was refused. Nothing was changed. It would have been: ${countsText(report)}.`;
  return `Import ${id} ${counts}${undoneAt ? ` ${undoneBy} undid it on ${wallClock(undoneAt)} UTC.` : ''}`;
}
