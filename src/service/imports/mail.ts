import type { ImportReport } from '../../api/routes/imports.ts';
import { describedKind } from '../../domain/imports/kinds.ts';
import { countsText } from '../../domain/imports/report.ts';
import { counted } from '../../domain/text.ts';
import { queueMail } from '../mail/outbox.ts';
import type { EditContext } from '../records/kind.ts';

/** Tells whoever ran an import that it has finished. */
export async function mailReport(report: ImportReport, { db: tx, caller, now }: EditContext): Promise<void> {
  const { id, kind, files, failure } = report;
  const subject = `Import ${id} of ${describedKind(kind).noun[1]} has finished${failure ? ', with rejected rows' : ''}`;
  const lines = [
    `${subject}: ${countsText(report)}.`,
    '',
    ...files.map(({ fileName, rows, rejected }) => `${fileName}: ${counted(rows, 'row')}, ${rejected} rejected`),
    '',
    `To read its report: planner imports report ${id}`,
    `To take it back: planner imports undo ${id}`,
  ];
  await queueMail(tx, { to: [caller.username], subject, text: lines.join('\n') }, now);
}
