import { archiveFields, type Candidate, type CreatedArchive } from '../../api/archive.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { counted } from '../../domain/text.ts';
import { archiveCandidates, createdText } from '../../resources/archives.ts';
import { confirmDialog } from '../dialogs/confirm.ts';
import type { Values } from '../form/fields.ts';
import { formDialog } from '../form/layers.tsx';
import { type ListContext, type ListDescription, wholeList } from '../records/description.ts';
import type { Shell } from '../shell/shell.ts';
import { startTask, whyNoTask } from '../shell/task.ts';
import { paragraph } from '../text/wrap.ts';
import { moveLoss } from './restore.ts';

const { archiveName, before } = archiveFields;

/** The form, then what a dry run says, and only then the archive. A "no" leads back to the form. */
function askToArchive(providers: Candidate[], { shell, removed }: ListContext<Candidate>): void {
  const { api } = shell.session;
  const requestOf = (input: Values) => ({ ...input, providerIds: providers.map(({ id }) => id) });
  const names = providers.map(({ name, plant }) => `${name} (${plant})`).join(', ');

  function create(input: Values): void {
    const day = input.before ? ['--before', String(input.before)] : [];
    const flags = ['--provider', providers.map(({ plant }) => plant).join(), ...day];
    startTask(shell, {
      title: `Archiving "${input.archiveName}"`,
      failure: 'Archive not created',
      loss: moveLoss,
      send: (options) => api.archives.create(requestOf(input), options),
      ended(created) {
        for (const provider of providers) removed(provider);
        const text = `Archive "${created.name}" created with ${createdText(created)}`;
        shell.done(text, ['archives', 'create', created.name, ...flags], created.warnings);
      },
    });
    shell.close(dialog);
  }

  function preview(tried: CreatedArchive, input: Values): void {
    shell.showDialog(dialog);
    shell.showDialog(
      confirmDialog(shell, {
        title: `Create the archive "${tried.name}"?`,
        text: (width) => [
          ...paragraph(`It takes ${createdText(tried)}.`, width, { bold: true }),
          ...paragraph('Archived orders leave the live lists, and are read-only until restored.', width),
          ...paragraph(tried.warnings.join('\n'), width, { tone: 'warning' }),
        ],
        confirm: () => create(input),
      }),
    );
  }

  const dialog = formDialog(shell, {
    title: `Archive the finished orders of ${counted(providers.length, 'provider')}`,
    intro: (width) => paragraph(names, width),
    verb: 'preview',
    disposable: true,
    sections: [
      { fields: { archiveName, before: { ...before, label: 'Before', help: 'only orders applied before this day' } } },
    ],
    send: (input) => api.archives.create(requestOf(input), { dryRun: true }),
    sent: (tried, { model }) => preview(tried, model.input()),
  });
  shell.showDialog(dialog);
}

export function candidateList(shell: Shell): ListDescription<Candidate> {
  return wholeList<Candidate>(
    archiveCandidates,
    (api, { region }) => api.archives.candidates({ regionCode: String(region) }),
    {
      title: 'Create archive',
      command: 'archives',
      listVerb: 'candidates',
      nameOf: ({ name }) => name,
      filters: { region: regionFilter },
      advice: 'Only cancelled or completed orders are archived, and no provider here has any.',
      actions: {
        archiveProviders: {
          help: 'Archive the finished orders',
          writes: true,
          whyNot: () => whyNoTask(shell),
          onRows: askToArchive,
        },
      },
    },
  );
}
