import type { Api } from '../../api/client.ts';
import type { Upload } from '../../api/route.ts';
import type { ImportReport } from '../../api/routes/imports.ts';
import { PlannerError } from '../../domain/errors.ts';
import type { InputOf } from '../../domain/fields.ts';
import { type ImportKind, sourcesOf } from '../../domain/imports/kinds.ts';
import type { importOptions } from '../../domain/imports/options.ts';
import { rejectionErrors } from '../../domain/imports/report.ts';
import { importReports } from '../../resources/imports.ts';
import { type Command, command } from '../kit/command.ts';
import { word, words } from '../kit/words.ts';
import { descriptionOf } from './description.ts';
import { sheetUploadOf, sheetUploadsOf } from './files.ts';
import { followImport } from './follow.ts';
import { printReport } from './print-report.ts';

const mostErrors = 10;

const rejects = word({
  label: 'Rejects',
  help: 'save the rejected rows in this folder, ready to mend and import',
  placeholder: 'DIR',
});

interface Declared<Options> {
  /** What its argument is. */
  takes: string;
  /** By default, its files and columns. */
  description?: string;
  examples: string[];
  options: Options;
  /** The spec's words for an import that is written whole. */
  success?: string;
  send(api: Api, options: InputOf<Options & typeof importOptions>, files: Upload[]): Promise<ImportReport>;
}

/** The command of one kind of import. It prints the report, and only then fails if the import did. */
export function importCommand<Options extends typeof importOptions>(
  kind: ImportKind,
  { takes: label, description = descriptionOf(kind), examples, options: flags, success, send }: Declared<Options>,
): Command {
  const sources = sourcesOf(kind);
  const takesMany = Object.keys(sources).length > 1;
  return command({
    description,
    examples,
    args: { paths: takesMany ? words({ label, placeholder: 'PATH' }) : word({ label }) },
    flags: { ...(flags as typeof importOptions), rejects },
    prints: importReports,
    async run({ paths, rejects: folder, form: _, ...options }, context) {
      const { print } = context;
      const files = Array.isArray(paths)
        ? await sheetUploadsOf(paths, sources, options, print)
        : [await sheetUploadOf(paths)];
      const saveRejects = folder ? await (await import('./rejects.ts')).rejectsIn(folder, files, print) : undefined;
      const input = options as InputOf<Options & typeof importOptions>;
      const report = await followImport((api) => send(api, input, files), context);
      await printReport(report, context);
      await saveRejects?.(report);

      if (success && report.committed && !report.failure) print.note(success);
      if (!report.failure) return;
      const { code, message, hint } = report.failure;
      // For a log that keeps only stderr. A person has just read them.
      const errors = print.isTerminalTable ? [] : rejectionErrors(report.rows, mostErrors);
      throw new PlannerError(code, message, { hint, errors });
    },
  });
}
