import { join, resolve } from 'node:path';
import type { ImportReport } from '../../api/routes/imports.ts';
import { PlannerError } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import { type ImportKind, sourcesOf } from '../../domain/imports/kinds.ts';
import { counted } from '../../domain/text.ts';
import { templatesIn, writeTemplates } from '../../importing/templates.ts';
import { confirmDialog } from '../dialogs/confirm.ts';
import { shortPath, statOf, typedPath } from '../dialogs/file-picker/listing.ts';
import { saveDialog } from '../dialogs/save.ts';
import { formDialog } from '../form/layers.tsx';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { paragraph } from '../text/wrap.ts';
import { type Attempt, requireSameFiles } from './attempt.ts';
import { kindText } from './wording.ts';

interface IntoFolder {
  title: string;
  intro: string;
  proposed: string;
  /** Of the files that it writes. */
  names: string[];
  check?(folder: string): void;
  write(folder: string): Promise<void>;
}

/** These files have the names of real extracts, so none is replaced unasked. */
function folderDialog(shell: Shell, { title, intro, proposed, names, check, write }: IntoFolder): Dialog {
  const path = field.text({ label: 'Folder', required: true, max: 4096, help: 'it is made if it is not there' });
  const dialog = formDialog(shell, {
    title,
    intro: (width) => paragraph(intro, width),
    disposable: true,
    sections: [{ fields: { folder: { ...path, editor: 'path' } } }],
    values: { folder: proposed },
    async send(input) {
      const typed = typedPath(String(input.folder).trim());
      const folder = shortPath(resolve(typed.folder, typed.name));
      check?.(folder);
      const taken = names.filter((name) => statOf(join(folder, name)));
      if (taken.length === 0) await write(folder);
      return { folder, taken, notice: shell.state.notice };
    },
    sent({ folder, taken, notice }) {
      if (taken.length === 0) return shell.notify(notice);
      async function confirm(): Promise<void> {
        await write(folder);
        shell.close(dialog, { keepNotice: true });
      }
      const question = { title: 'Replace the files?', text: `${folder} already has ${taken.join(', ')}.`, confirm };
      shell.dropTypedAhead();
      shell.showDialog(dialog);
      shell.showDialog(confirmDialog(shell, question));
    },
  });
  return dialog;
}

export function rejectsDialog(shell: Shell, attempt: Attempt, report: ImportReport): Dialog {
  const rejected = new Set(
    report.rows.flatMap((line) => (line.status === 'rejected' || line.heldBack ? line.fileName : [])),
  );
  const files = attempt.files.filter(({ name }) => rejected.has(name));
  return folderDialog(shell, {
    title: 'Save the rejected rows',
    intro: 'Each file keeps its name, and gains a column with the reason. Mend it, and import it.',
    proposed: 'to-mend',
    names: [...rejected],
    check(folder) {
      const own = files.find(({ name, path }) => resolve(folder, name) === resolve(path));
      if (own) throw new PlannerError('usage', `That would overwrite ${own.path}.`, { hint: 'Name another folder.' });
    },
    async write(folder) {
      await requireSameFiles(attempt);
      const [notes, warnings]: [string[], string[]] = [[], []];
      const { rejectsIn } = await import('../../importing/rejects.ts');
      const save = await rejectsIn(folder, files, {
        note: (text) => notes.push(text),
        warn: (text) => warnings.push(text),
      });
      await save(report);
      shell.done(notes.join('\n'), [...attempt.words, '--dry-run', '--rejects', folder], warnings);
    },
  });
}

export function templateDialog(shell: Shell, kind: ImportKind): Dialog {
  const { api } = shell.session;
  const names = Object.values(sourcesOf(kind)).map(({ fileName }) => fileName);
  const [name = '', second] = names;
  const title = `Save the template of ${kindText(kind)}`;
  const intro =
    kind === 'catalogue' ? 'It lists what is stored.' : 'It has every column, and an example row to replace.';
  const command = (out: string): string[] => ['imports', 'template', kind, '--out', out];
  if (!second) {
    const download = (_: unknown, format: 'xlsx' | 'csv') => api.imports.template({ kind, format });
    return saveDialog(shell, { title, intro, name, formats: ['xlsx', 'csv'], download, command });
  }
  return folderDialog(shell, {
    title,
    intro: 'Each of its files has every column, and an example row to replace.',
    proposed: 'templates',
    names,
    async write(folder) {
      await writeTemplates(api, kind, templatesIn(folder, kind));
      shell.done(`Saved: ${counted(names.length, 'template')} in ${folder}`, command(join(folder, '/')));
    },
  });
}
