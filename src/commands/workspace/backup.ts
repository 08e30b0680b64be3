import { ownDatabase } from '../../profiles/databases.ts';
import { describeTarget } from '../../profiles/target.ts';
import { writeBackup } from '../../service/backup/dump.ts';
import { command } from '../kit/command.ts';
import { word } from '../kit/words.ts';
import { backupView, checkUsage, contentsOf, progressOf, reportOf } from './backup-report.ts';

export default command({
  description:
    'It holds the workspace as it was at one moment, files included, and others may go on working meanwhile. It is of the current workspace, or of the database of PLANNER_DATABASE_URL, and restores into SQLite and PostgreSQL alike.\n\nThe file appears, or replaces an earlier backup, only when it is whole. It is not encrypted and holds the secret settings, so only you may read it.',
  examples: [
    'planner backup monday.backup',
    'PLANNER_DATABASE_URL=postgres://planner@db.example.com/planner planner backup monday.backup --json',
  ],
  args: { file: word({ label: 'Where to write it' }) },
  prints: backupView,
  async run({ file }, context) {
    const { print, home, globals, io } = context;
    checkUsage(file, context);
    const source = ownDatabase(home, globals, io.env);
    print.note(`Backing up ${describeTarget(source)}`);
    const options = { dryRun: globals.dryRun, onProgress: progressOf(context, 'Saving') };
    const manifest = await print.progress('Backing up', () => writeBackup(source.location, file, new Date(), options));
    const report = reportOf(file, manifest);
    await print.saved(backupView, report, `A backup (${contentsOf(report)})`, `written to ${file}`);
  },
});
