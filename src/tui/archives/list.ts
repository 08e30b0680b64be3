import type { Archive, ArchiveEvent } from '../../api/archive.ts';
import type { Api } from '../../api/client.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { counted } from '../../domain/text.ts';
import { archiveEvents, archives } from '../../resources/archives.ts';
import { saveDialog } from '../dialogs/save.ts';
import { exportDialog } from '../exports/orders.ts';
import { type ListContext, type ListDescription, wholeList } from '../records/description.ts';
import { openList } from '../records/list-screen.tsx';
import { exporting } from '../records/master-data/transfer.ts';
import type { Shell } from '../shell/shell.ts';
import { archiveChoice } from './cascade.ts';
import { candidateList } from './create.ts';
import { openArchivedOrders } from './orders.ts';
import { restoreDialog } from './restore.ts';

function logList(): ListDescription<ArchiveEvent & { id: number }> {
  const rows = async (api: Api) => (await api.archives.events()).map((each, index) => ({ ...each, id: index + 1 }));
  return wholeList(archiveEvents, rows, { title: 'Archive log', advice: 'No archive was created yet.' });
}

function exportContacts({ id, name }: Archive, { shell }: ListContext<Archive>): void {
  shell.showDialog(
    saveDialog(shell, {
      ...exporting('contacts', ['contact', 'contacts']),
      intro: `The contacts of the archive "${name}", as they were when it was created.`,
      download: (_, format) => shell.session.api.archives.contacts({ archiveId: id, format }),
      command: (path) => ['archives', 'contacts', name, '--out', path],
    }),
  );
}

function exportOrders({ id, name, ordersCount }: Archive, { shell }: ListContext<Archive>): void {
  const text = `The ${counted(ordersCount, 'order')} of the archive "${name}".`;
  shell.showDialog(exportDialog(shell, { text, filter: { archive: { id } }, flags: ['--archive', name] }));
}

export function archiveList(shell: Shell): ListDescription<Archive> {
  return wholeList<Archive>(archives, (api, { region }) => api.archives.list({ region: String(region) }), {
    command: 'archives',
    nameOf: ({ name }) => name,
    filters: { region: regionFilter },
    open: (archive) => openArchivedOrders(shell, { archive: archiveChoice(archive) }),
    actions: {
      create: {
        help: 'Create an archive',
        right: 'admin',
        writes: true,
        onList: () => openList(shell, candidateList(shell)),
      },
      restore: {
        help: 'Restore the archive',
        right: 'admin',
        writes: true,
        onRow: (archive) =>
          shell.showDialog(
            restoreDialog(shell, archive, undefined, { what: `All of its ${counted(archive.ordersCount, 'order')}` }),
          ),
      },
      archiveLog: {
        help: 'List who created and restored archives',
        right: 'admin',
        onList: () => openList(shell, logList()),
      },
      exportList: { help: "Export the archive's orders", onRow: exportOrders },
      exportContacts: {
        help: "Export the archive's contacts",
        label: 'contacts',
        whyNot: ({ hasContactsExport }) => !hasContactsExport && 'No contacts to export, the list is empty',
        onRow: exportContacts,
      },
    },
  });
}
