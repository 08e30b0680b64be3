import type { Api } from '../../api/client.ts';
import type { Download } from '../../api/route.ts';
import { PlannerError } from '../../domain/errors.ts';
import { command, type Entry, group } from '../kit/command.ts';
import { out, saveDownload, savedFile } from '../orders/download/save.ts';
import { fileId } from '../orders/number.ts';
import { type Place, placeArguments, placeOf } from './place.ts';

function ofOrder(
  summary: string,
  example: string,
  download: (api: Api, place: Place, trial: boolean | undefined) => Promise<Download>,
): Entry {
  const declared = command({
    examples: [`planner archives download ${example}`],
    args: placeArguments,
    flags: { out },
    prints: savedFile,
    async run({ archive, number, out }, context) {
      const { api } = context;
      await saveDownload(out, context, async (trial) => download(api, await placeOf(api, archive, number), trial));
    },
  });
  return { summary, load: async () => ({ default: declared }) };
}

const attachment = command({
  examples: ['planner archives download attachment old 100001 12 --out door.jpg'],
  args: { ...placeArguments, id: { ...fileId, help: 'from "planner archives attachments"' } },
  flags: { out },
  prints: savedFile,
  async run({ archive, number, id, out }, context) {
    const { api } = context;
    await saveDownload(out, context, async () => {
      const place = await placeOf(api, archive, number);
      if ((await api.archives.files(place)).some((file) => file.id === id)) {
        return api.archives.attachment({ archiveId: place.archiveId, archAttachmentId: id });
      }
      throw new PlannerError('not_found', `Order ${number} has no file with the id ${id}.`, {
        hint: '"planner archives attachments ARCHIVE NUMBER" lists its files.',
      });
    });
  },
});

export default group({
  checklist: ofOrder('Save its completed checklist', 'checklist old 100001 --out checklist.pdf', (api, place) =>
    api.archives.checklist(place),
  ),
  ddt: ofOrder('Save its Italian DDT', 'ddt old 100001 --out ddt.pdf', (api, place, trial) =>
    api.archives.ddt({ ...place, trial }),
  ),
  attachments: ofOrder(
    'Save its attachments and its checklist as a zip',
    'attachments old 100001 --out order.zip',
    (api, place, trial) => api.archives.zip({ ...place, trial }),
  ),
  attachment: { summary: 'Save one of its files', load: async () => ({ default: attachment }) },
});
