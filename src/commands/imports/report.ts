import type { ImportReport } from '../../api/routes/imports.ts';
import { PlannerError } from '../../domain/errors.ts';
import { lineStatuses } from '../../domain/imports/report.ts';
import { counted } from '../../domain/text.ts';
import { accountText, countsText, importReports, reportLines } from '../../resources/imports.ts';
import type { Context } from '../kit/command.ts';
import type { Printer } from '../output/printer.ts';

const mostOnTerminal = 30;
const mostErrors = 10;

/** Runs an import and prints its report, and only then fails if the import did. */
export async function reportOn(work: () => Promise<ImportReport>, { print, globals }: Context): Promise<void> {
  const report = await print.progress('Importing', work);
  if (globals.fields !== undefined || globals.format.endsWith('json')) await print.record(importReports, report);
  else if (globals.format === 'table') await printForPeople(report, print);
  else {
    await print.list(reportLines, [report.rows]);
    print.note(summaryOf(report, print));
  }

  if (!report.failure) return;
  const { code, message, hint } = report.failure;
  // For a log that keeps only stderr. A person has just read them.
  const rejections = print.isTerminalTable ? [] : report.rows.filter(({ status }) => status === 'rejected');
  const errors = rejections.slice(0, mostErrors).map(({ fileName, rowIndex, columnName, message }) => ({
    field: `${fileName} row ${rowIndex}${columnName ? `, ${columnName}` : ''}`,
    message,
  }));
  throw new PlannerError(code, message, { hint, errors });
}

async function printForPeople(report: ImportReport, print: Printer): Promise<void> {
  const lines = lineStatuses.flatMap((status) => {
    const all = report.rows.filter((line) => line.status === status);
    const isAskedFor = status === 'rejected' || (status === 'updated' && print.isDryRun);
    return print.isTerminalTable && !isAskedFor ? all.slice(0, mostOnTerminal) : all;
  });
  if (lines.length > 0) {
    await print.list(reportLines, [lines]);
    const hidden = report.rows.length - lines.length;
    if (hidden > 0) print.note(`${counted(hidden, 'more line')} not shown; --json or a pipe gives them all.`);
    await print.line('');
  }
  await print.lines([report.files], accountText);
  await print.line(summaryOf(report, print));
}

function summaryOf(report: ImportReport, print: Printer): string {
  const counts = `${countsText(report)}.`;
  if (report.committed) return `Import ${report.id} of ${report.kind}: ${counts}`;
  return `${print.isDryRun ? 'Dry run' : 'Refused import'} of ${report.kind}: ${counts} Nothing was changed.`;
}
