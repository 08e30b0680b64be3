import { exportedFile, exportFlags, saveExport } from '../exports/save.ts';
import { command } from '../kit/command.ts';
import { archiveArgument } from './place.ts';

export default command({
  description: 'They are as they were when the archive was created, in the columns of "planner exports contacts".',
  examples: ['planner archives contacts old --out contacts.xlsx'],
  args: { archive: archiveArgument },
  flags: exportFlags,
  prints: exportedFile,
  async run({ archive, out, allowEmpty }, context) {
    const { api } = context;
    const { id } = await api.archives.find({ name: archive });
    await saveExport(context, { out, noun: ['contact', 'contacts'], filters: {}, form: {} }, (options) =>
      api.archives.contacts({ archiveId: id, ...options, allowEmpty }),
    );
  },
});
