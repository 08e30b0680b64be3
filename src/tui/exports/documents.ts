import { extname } from 'node:path';
import type { GeneratedFile } from '../../api/routes/exports.ts';
import { wallClock } from '../../domain/days.ts';
import { generatedFiles } from '../../resources/exports.ts';
import { saveDialog } from '../dialogs/save.ts';
import { type ListAction, type ListDescription, pagedList } from '../records/description.ts';
import type { Shell } from '../shell/shell.ts';

export const newestFirst = { sorts: [], defaultSort: { field: 'dateExport', dir: 'desc' } } as const;

function save(shell: Shell, { id, name, subject, dateExport }: GeneratedFile): void {
  shell.showDialog(
    saveDialog(shell, {
      title: `Save ${name} again`,
      intro: `${subject}\nAs it was made at ${wallClock(dateExport)} UTC.`,
      name,
      formats: [extname(name).slice(1)],
      download: () => shell.session.api.exports.file({ id }),
      command: (path) => ['exports', 'download', String(id), '--out', path],
    }),
  );
}

export const saveAgain: ListAction<GeneratedFile> = {
  help: 'Save the file again',
  whyNot: ({ link }) => !link && 'No copy of it is kept. Export or print it again.',
  onRow: (file, { shell }) => save(shell, file),
};

export function documentList(): ListDescription<GeneratedFile> {
  return pagedList(generatedFiles, {
    ...newestFirst,
    title: 'Documents',
    command: 'exports',
    listVerb: 'files',
    nameOf: ({ name }) => name,
    columns: generatedFiles.columns.map((each) => ({ ...each, optional: ['Records', 'User'].includes(each.header) })),
    advice: 'What you export or print is kept here for some days, and can be saved again.',
    actions: { saveAgain },
  });
}
