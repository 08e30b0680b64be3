import { wallClock } from '../../domain/days.ts';
import { counted } from '../../domain/text.ts';
import { readConfig } from '../../profiles/config.ts';
import { addWorkspace, ownDatabase, placeForWorkspace } from '../../profiles/databases.ts';
import { describeTarget, type EmbeddedTarget } from '../../profiles/target.ts';
import { updateHome } from '../../profiles/update.ts';
import { type Backup, openBackup } from '../../service/backup/contents.ts';
import type { Loaded } from '../../service/backup/load.ts';
import { planRestore, rehearse } from '../../service/backup/restore.ts';
import { type Context, command } from '../kit/command.ts';
import { isForPerson } from '../kit/globals.ts';
import { toggle, word } from '../kit/words.ts';
import { backupView, checkUsage, contentsOf, progressOf, reportOf } from './backup-report.ts';

export default command({
  description:
    'It checks the whole file first, and then restores all of it or changes nothing. It goes into the current workspace, the database of PLANNER_DATABASE_URL, or the profile that you name, which may be a new one.\n\nData that are there already are replaced only after asking, or with --yes, and never while a service has them open.',
  examples: [
    'planner restore monday.backup --verify',
    'planner restore monday.backup --profile monday',
    'planner restore monday.backup --yes',
    'PLANNER_DATABASE_URL=postgres://planner@db.example.com/planner planner restore monday.backup --profile team',
  ],
  args: { file: word({ label: 'A file that "planner backup" made' }) },
  flags: { verify: toggle('Only prove that the file restores, in a temporary database') },
  prints: backupView,
  async run({ file, verify: onlyVerify }, context) {
    checkUsage(file, context);
    const place = onlyVerify ? undefined : placeOf(context);
    const backup = await context.print.progress('Checking the file', () => openBackup(file));
    await (place ? restore(backup, place, context) : verify(backup, context)).finally(backup.close);
  },
});

/** The database that `backup` and `serve` would open. A new profile is made only when named, or in a home without any. */
function placeOf({ home, globals, io }: Context): EmbeddedTarget {
  const isNamed = globals.profile !== undefined || (io.env.PLANNER_PROFILE && !io.env.PLANNER_DATABASE_URL);
  return isNamed || Object.keys(readConfig(home).profiles).length === 0
    ? placeForWorkspace(home, globals, io.env, 'local')
    : ownDatabase(home, globals, io.env);
}

function described({ path, manifest }: Backup): string {
  return `The backup of ${wallClock(manifest.createdAt)} UTC (${contentsOf(reportOf(path, manifest))})`;
}

async function verify(backup: Backup, context: Context): Promise<void> {
  const { print, globals } = context;
  const loaded = await print.progress('Verifying', () => rehearse(backup, progressOf(context, 'Verifying')));
  warnOfLeftOut(loaded, context);
  if (isForPerson(globals)) await print.line(`${described(backup)} is whole, and can be restored.`);
  else await print.record(backupView, reportOf(backup.path, backup.manifest));
}

async function restore(backup: Backup, place: EmbeddedTarget, context: Context): Promise<void> {
  const { ask, print, home, globals } = context;
  print.target(describeTarget(place));
  const { replaces, carryOut } = await planRestore(backup, place.location);
  if (replaces) await ask.confirm(`${described(backup)} replaces everything in ${describeTarget(place)}. Go on?`);
  const options = { dryRun: globals.dryRun, onProgress: progressOf(context, 'Restoring') };
  const loaded = await print.progress('Restoring', () => carryOut(options));

  const { profile } = place;
  const isNew = profile !== undefined && !readConfig(home).profiles[profile];
  if (isNew) {
    await updateHome(
      home,
      (config, credentials) => {
        addWorkspace(home, { ...place, profile }, config, credentials);
        config.current ??= profile;
      },
      globals,
    );
  }
  await print.saved(backupView, reportOf(backup.path, backup.manifest), described(backup), 'restored');
  warnOfLeftOut(loaded, context);
  if (loaded.unfinished > 0) {
    const work = counted(loaded.unfinished, 'unfinished mail, job or sync', 'unfinished mails, jobs or syncs');
    print.warn(`It holds ${work}. They are taken up again, even if they were done after the backup.`);
  }
  if (isNew && !globals.dryRun && readConfig(home).current !== profile) {
    print.note(
      `Open it with "planner --profile ${profile}", or make it current with "planner profiles use ${profile}".`,
    );
  }
}

function warnOfLeftOut({ leftOut }: Loaded, { print }: Context): void {
  if (leftOut.length > 0) print.warn(`What is not planner's own is not restored: ${leftOut.join(', ')}.`);
}
