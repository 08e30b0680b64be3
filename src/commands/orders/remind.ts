import { reminders } from '../../resources/reminders.ts';
import { command } from '../kit/command.ts';
import { toggle } from '../kit/words.ts';

export default command({
  description:
    "Each provider's missing-checklist list gets one mail a day at most. A running service does this by itself at 06:00 UTC.",
  examples: ['planner orders remind --dry-run', 'planner orders remind'],
  flags: { again: toggle('Also mail the providers that were reminded today') },
  prints: reminders,
  async run({ again }, { api, print }) {
    const count = await print.list(reminders, [await api.documents.remind({ again })]);
    if (count === 0) print.note('No checklist is overdue.');
    else if (print.isDryRun) print.note('This is what would be queued. Nothing was changed.');
  },
});
