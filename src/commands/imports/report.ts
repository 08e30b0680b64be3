import { importReports } from '../../resources/imports.ts';
import { command } from '../kit/command.ts';
import { importId } from './id.ts';
import { printReport } from './print-report.ts';

export default command({
  examples: ['planner imports report 4', 'planner imports report 4 --format csv > lines.csv'],
  args: { id: importId },
  prints: importReports,
  async run({ id }, context) {
    const report = await context.api.imports.report({ id });
    await printReport(report, context);
    if (report.failure) context.print.note(report.failure.message);
    if (report.rowsWithheld) context.print.note(`Only those who may import ${report.kind} see the report's lines.`);
  },
});
