import type { ImportReport } from '../../api/routes/imports.ts';
import { groupRows } from '../../domain/imports/decision.ts';
import { lineStatuses, wasRead } from '../../domain/imports/report.ts';
import { capitalized, counted } from '../../domain/text.ts';
import { accountText, importReports, reportLines, summaryOf, totalsOf } from '../../resources/imports.ts';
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
    if (!print.isTerminalTable || isAskedFor) return all;
    return (status === 'warning' ? withoutRepeats(all) : all).slice(0, mostOnTerminal);
  });
  if (lines.length > 0) {
    await print.list(reportLines, [lines]);
    const hidden = report.rows.length - lines.length;
    if (hidden > 0) print.note(`${counted(hidden, 'more line')} not shown; --json or a pipe gives them all.`);
    await print.line('');
  }
  if (wasRead(report.status)) await print.lines([report.files], accountText);
  const totals = totalsOf(report).map(([what, count]) => `${what}: ${count}`);
  if (totals.length > 0) await print.line(capitalized(totals.join(', ')));
  await print.line(summaryOf(report));
}

/** A warning that every row has must not crowd out the one that a single row has. */
function withoutRepeats(lines: ImportReport['rows']): ImportReport['rows'] {
  const { groups } = groupRows(lines, ({ fileName, columnName, message }) =>
    [fileName, columnName, message].join('\n'),
  );
  return [...groups.values()].map(([first, ...rest]) =>
    rest.length === 0 ? first : { ...first, message: `${first.message} (and ${counted(rest.length, 'more row')})` },
  );
}
