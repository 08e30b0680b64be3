import { PlannerError } from '../../domain/errors.ts';
import { type ImportKind, sourcesOf } from '../../domain/imports/kinds.ts';
import { progressText } from '../../domain/imports/progress.ts';
import { rejectionErrors } from '../../domain/imports/report.ts';
import { followImport } from '../../importing/follow.ts';
import { optionsOf } from '../../importing/send.ts';
import { sheetUploadOf, sheetUploadsOf } from '../../importing/uploads.ts';
import { importReports, successText } from '../../resources/imports.ts';
import { type Command, command } from '../kit/command.ts';
import { word, words } from '../kit/words.ts';
import { descriptionOf } from './description.ts';
import { printReport } from './print-report.ts';

const mostErrors = 10;

const rejects = word({
  label: 'Rejects',
  help: 'save the rejected rows in this folder, ready to mend and import',
  placeholder: 'DIR',
});

interface Declared {
  /** What its argument is. */
  takes: string;
  /** By default, its files and columns. */
  description?: string;
  examples: string[];
}

/** The command of one kind of import. It prints the report, and only then fails if the import did. */
export function importCommand(
  kind: ImportKind,
  { takes: label, description = descriptionOf(kind), examples }: Declared,
): Command {
  const sources = sourcesOf(kind);
  const takesMany = Object.keys(sources).length > 1;
  return command({
    description,
    examples,
    args: { paths: takesMany ? words({ label, placeholder: 'FILE|DIR' }) : word({ label }) },
    flags: { ...optionsOf(kind), rejects },
    prints: importReports,
    async run({ paths, rejects: folder, form: _, ...options }, context) {
      const { api, print } = context;
      const files = Array.isArray(paths)
        ? await sheetUploadsOf(paths, sources, options, (text) => print.warn(text))
        : [await sheetUploadOf(paths)];
      const saveRejects = folder
        ? await (await import('../../importing/rejects.ts')).rejectsIn(folder, files, print)
        : undefined;
      const report = await print.progress('Importing', (show) =>
        followImport(
          api,
          { kind, options, files },
          {
            show: (progress) => show(progressText(progress)),
            accepted: (id) =>
              print.note(`This is import ${id}. The service goes on with it even if this command ends.`),
            connectionLost: (id) =>
              print.warn(`The connection was lost. Asking the service about import ${id} until it has ended.`),
          },
        ),
      );
      await printReport(report, context);
      await saveRejects?.(report);

      const success = successText(report);
      if (success) print.note(success);
      if (!report.failure) return;
      const { code, message, hint } = report.failure;
      // For a log that keeps only stderr. A person has just read them.
      const errors = print.isTerminalTable ? [] : rejectionErrors(report.rows, mostErrors);
      throw new PlannerError(code, message, { hint, errors });
    },
  });
}
