import * as z from 'zod';
import { passwordRule } from '../../domain/access/passwords.ts';
import { ownDatabase } from '../../profiles/databases.ts';
import { describeTarget } from '../../profiles/target.ts';
import type { View } from '../../resources/view.ts';
import { rolledBack } from '../../service/db/writes.ts';
import { recoverUser } from '../../service/workspace/company.ts';
import { openWorkspace } from '../../service/workspace/open.ts';
import { command } from '../kit/command.ts';
import { passwordStdin, word } from '../kit/words.ts';

const recovered: View<{ username: string }> = {
  noun: ['user', 'users'],
  schema: z.object({ username: z.string() }),
  columns: [],
};

export default command({
  description: `It opens the database directly, so it works when nobody can sign in. The user's sessions and named tokens end. ${passwordRule}`,
  examples: ['printf %s "$PASSWORD" | planner recover admin@demo.example --password-stdin'],
  args: { username: word({ label: 'The user', placeholder: 'EMAIL' }) },
  flags: { passwordStdin },
  prints: recovered,
  async run({ username, passwordStdin: piped }, { ask, print, home, globals, io }) {
    const target = ownDatabase(home, globals, io.env);
    const password = await ask.secret('New password', { flag: '--password-stdin', piped, isNew: true });
    print.target(describeTarget(target));
    const database = await openWorkspace(target.location);
    try {
      await recoverUser(globals.dryRun ? rolledBack(database) : database.write, username, password, new Date());
    } finally {
      await database.close();
    }
    await print.saved(recovered, { username }, `User ${username}`, 'unlocked and given the new password');
  },
});
