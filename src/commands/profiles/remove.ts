import { resolve } from 'node:path';
import * as z from 'zod';
import { profileNamed, readConfig } from '../../profiles/config.ts';
import { updateHome } from '../../profiles/update.ts';
import type { View } from '../../resources/view.ts';
import { command } from '../kit/command.ts';
import { word } from '../kit/words.ts';

const removed: View<{ name: string }> = {
  noun: ['profile', 'profiles'],
  schema: z.object({ name: z.string() }),
  columns: [],
};

export default command({
  description: 'Its stored token is forgotten too. To end that session on the service, run "planner logout" first.',
  examples: ['planner profiles remove staging'],
  args: { name: word({ label: "The profile's name", placeholder: 'PROFILE' }) },
  prints: removed,
  async run({ name }, { home, print, globals }) {
    const profile = profileNamed(readConfig(home), name, 'not_found');
    await updateHome(
      home,
      (config, credentials) => {
        delete config.profiles[name];
        delete credentials.profiles[name];
        // No other profile takes its place: the next write would go somewhere that nobody chose.
        if (config.current === name) config.current = undefined;
      },
      globals,
    );
    await print.saved(removed, { name }, `The profile "${name}"`, 'removed');
    if (profile.kind !== 'sqlite') return;
    print.note(
      `Its data stay in ${resolve(home.dataFolder, profile.file)}; "planner profiles add ${name} --file" brings it back.`,
    );
  },
});
