import { open } from 'node:fs/promises';
import { resolve } from 'node:path';
import { PlannerError } from '../../domain/errors.ts';
import { fileError } from '../../files/file-errors.ts';
import { checkProfileName, type Profile } from '../../profiles/config.ts';
import { serviceUrl } from '../../profiles/service-url.ts';
import { targetOf } from '../../profiles/target.ts';
import { updateHome } from '../../profiles/update.ts';
import { command } from '../kit/command.ts';
import { toggle, word } from '../kit/words.ts';
import { profileRow, profileView } from './view.ts';

const sqliteHeader = 'SQLite format 3\0';

async function checkIsSqlite(path: string): Promise<void> {
  const header = Buffer.alloc(sqliteHeader.length);
  try {
    const file = await open(path);
    await file.read(header).finally(() => file.close());
  } catch (error) {
    throw fileError(error, 'read', path);
  }
  if (header.toString() === sqliteHeader) return;
  throw new PlannerError('invalid', `${path} is not a workspace's file.`, {
    hint: 'Name a .sqlite file that "planner init" or "planner demo" made.',
  });
}

export default command({
  description: 'It becomes current only when no other profile is.',
  examples: [
    'planner profiles add production --url https://planner.example.com --read-only',
    'planner profiles add old --file ./local.sqlite',
  ],
  args: { name: word({ label: "The profile's name", placeholder: 'NAME' }) },
  flags: {
    url: word({ label: "A service's URL", placeholder: 'URL' }),
    readOnly: toggle('Refuse every write to that service'),
    file: word({ label: "An existing workspace's SQLite file, in place of --url" }),
  },
  prints: profileView,
  async run({ name, url, readOnly, file }, { ask, home, print, globals }) {
    checkProfileName(name);
    if (file && (url || readOnly)) throw new PlannerError('usage', '--file goes with neither --url nor --read-only.');
    if (file) await checkIsSqlite(file);
    const profile: Profile = file
      ? { kind: 'sqlite', file: resolve(file) }
      : {
          kind: 'service',
          url: serviceUrl(url ?? (await ask.text('URL', { flag: '--url URL' })), globals),
          readOnly,
          allowHttp: globals.allowHttp,
        };

    let isCurrent = false;
    await updateHome(
      home,
      (config) => {
        if (config.profiles[name]) {
          throw new PlannerError('invalid', `The profile "${name}" already exists.`, {
            hint: `Choose another name, or first run "planner profiles remove ${name}".`,
          });
        }
        config.profiles[name] = profile;
        config.current ??= name;
        isCurrent = config.current === name;
      },
      globals,
    );
    await print.saved(
      profileView,
      profileRow(targetOf(home, name, profile), isCurrent),
      `The profile "${name}"`,
      'added',
    );
    if (!file) print.note(`Sign in with "planner login --profile ${name}".`);
  },
});
