import { PlannerError } from '../../domain/errors.ts';
import { type ImportKind, takesMany } from '../../domain/imports/kinds.ts';
import type { ImportOptions } from '../../domain/imports/options.ts';
import { progressText } from '../../domain/imports/progress.ts';
import { rejectionErrors } from '../../domain/imports/report.ts';
import { followImport } from '../../importing/follow.ts';
import { optionsOf } from '../../importing/send.ts';
import { sheetUploadsOf } from '../../importing/uploads.ts';
import { importReports, successText } from '../../resources/imports.ts';
import { type Command, type Context, command } from '../kit/command.ts';
import { word, words } from '../kit/words.ts';
import { descriptionOf } from './description.ts';
import { withPiped } from './piped.ts';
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

/** The command of one kind of import. */
export function importCommand(
  kind: ImportKind,
  { takes, description = descriptionOf(kind), examples }: Declared,
): Command {
  const label = `${takes}; - reads standard input`;
  return command({
    description,
    examples,
    args: { paths: takesMany(kind) ? words({ label, placeholder: 'FILE|DIR' }) : word({ label }) },
    flags: { ...optionsOf(kind), rejects },
    prints: importReports,
    run({ paths, form: _, ...flags }, context) {
      const given = [paths].flat();
      // What is piped in has no name to be known by.
      const named = given.includes('-') ? { ...flags, anyName: true } : flags;
      return withPiped(given, context.io, (files) => runImport(kind, files, named, context));
    },
  });
}

type Flags = Partial<ImportOptions> & { rejects?: string | null };

/** Prints the report, and only then fails if the import did. */
async function runImport(
  kind: ImportKind,
  paths: string[],
  { rejects: folder, ...options }: Flags,
  context: Context,
): Promise<void> {
  const { api, print } = context;
  const files = await sheetUploadsOf(kind, paths, options, (text) => print.warn(text));
  const saveRejects = folder
    ? await (await import('../../importing/rejects.ts')).rejectsIn(folder, files, print)
    : undefined;
  const report = await print.progress('Importing', (show) =>
    followImport(
      api,
      { kind, options, files },
      {
        show: (progress) => show(progressText(progress)),
        accepted: (id) => print.note(`This is import ${id}. The service goes on with it even if this command ends.`),
        connectionLost: (id) =>
          print.warn(`The connection was lost. Asking the service about import ${id} until it has ended.`),
      },
    ),
  );
  await printReport(report, context);
  await saveRejects?.(report);
  if (folder && kind === 'customers' && report.committed && report.rejected > 0) {
    print.note('Import the mended files with --partial, since they may be fewer than four.');
  }

  const success = successText(report);
  if (success) print.note(success);
  if (!report.failure) return;
  const { code, message, hint } = report.failure;
  // For a log that keeps only stderr. A person has just read them.
  const errors = print.isTerminalTable ? [] : rejectionErrors(report.rows, mostErrors);
  throw new PlannerError(code, message, { hint, errors });
}
