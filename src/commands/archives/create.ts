import { archiveFields } from '../../api/archive.ts';
import { createdArchives, createdText } from '../../resources/archives.ts';
import { command } from '../kit/command.ts';
import { readTyped } from '../kit/flags.ts';
import { showingProgress } from '../kit/progress.ts';

const { archiveName, providers, before } = archiveFields;

export default command({
  description:
    'It takes their cancelled and completed orders of every season, all or none, with history and files, and keeps the names and contacts as they are today. Unfinished orders stay. "planner archives restore" undoes it.',
  examples: [
    'planner archives create old --provider 4101 --before 2030-01-01 --dry-run',
    'planner archives create old --provider 4101,4103',
  ],
  args: { name: archiveName },
  form: { providers, before },
  filters: true,
  prints: createdArchives,
  async run({ name, form }, { api, print }) {
    readTyped({ providers, before }, form);
    const created = await showingProgress(print, 'Archiving', (options) =>
      api.archives.create({ ...form, archiveName: name }, options),
    );
    for (const warning of created.warnings) print.warn(warning);
    await print.saved(createdArchives, created, `Archive "${created.name}"`, `created with ${createdText(created)}`);
  },
});
