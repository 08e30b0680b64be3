import type { ImportReport, ImportSummary } from '../../api/routes/imports.ts';
import { can } from '../../domain/access/rights.ts';
import type { Fields } from '../../domain/fields.ts';
import { type ImportKind, importKinds, kindNames, sourcesOf } from '../../domain/imports/kinds.ts';
import { wasRead } from '../../domain/imports/report.ts';
import { capitalized } from '../../domain/text.ts';
import { atStep, untilEnded } from '../../importing/follow.ts';
import { importHistory } from '../../resources/imports.ts';
import type { Resource } from '../../resources/view.ts';
import { choiceDialog } from '../dialogs/choice.ts';
import { keyOf } from '../keys.ts';
import { type ListDescription, pagedList } from '../records/description.ts';
import { openList } from '../records/list-screen.tsx';
import { progressScreen } from '../screens/progress.tsx';
import type { Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { openImport, showRunningTask } from './open.ts';
import { reportScreen } from './report-screen.tsx';
import { templateDialog } from './save.ts';
import { askToUndo, undoRefusal } from './undo.ts';
import { kindText } from './wording.ts';

/** Only a dry run has no id, and the list has none of those. */
type Stored = ImportSummary & { id: number };

function filesText(kind: ImportKind): string {
  const [source, second] = Object.values(sourcesOf(kind));
  if (second) return 'the four SAP files, or their folder';
  return source?.anyName ? 'a file of any name' : String(source?.fileName);
}

function chooseKind(shell: Shell, title: string, take: (kind: ImportKind) => void | Promise<void>): void {
  const choices = kindNames
    .filter((kind) => can(shell.session.account.role, importKinds[kind].right))
    .map((kind) => ({ label: capitalized(kind.replace('-', ' ')), note: filesText(kind), take: () => take(kind) }));
  shell.showDialog(choiceDialog(shell, title, choices, { seeks: true }));
}

function storedScreen(shell: Shell, report: ImportReport): Screen {
  const screen = reportScreen(shell, report, { undoImport: () => askToUndo(shell, report, () => shell.close(screen)) });
  return screen;
}

/** One that a service is still running is watched until it ends. */
export async function openReport(shell: Shell, id: number): Promise<void> {
  const { api } = shell.session;
  const report = await api.imports.report({ id });
  if (report.status !== 'running') {
    shell.open(storedScreen(shell, report));
    return shell.done(undefined, ['imports', 'report', id]);
  }
  const progress = shell.value(report.progress ?? atStep('Importing'));
  const screen = progressScreen({
    title: `Import ${id} of ${kindText(report.kind)}: running`,
    progress: () => progress.state,
    advice: () => 'The service goes on with it even if you quit.',
    actions: () => ({}),
  });
  const hasLeft = (): boolean => shell.host.work.ended || !shell.state.layers.includes(screen);
  function ended(end: ImportReport): void {
    if (shell.replace(screen, storedScreen(shell, end))) shell.refreshScreens();
  }
  function failed(error: unknown): void {
    if (hasLeft()) return;
    shell.close(screen);
    shell.fail(error);
  }
  shell.open(screen);
  shell.host.work.track(untilEnded(api, id, { show: progress.dispatch, hasLeft }).then(ended, failed));
}

/** The counts that matter least give way first. */
const optional = ['Unchanged', 'Skipped', 'User', 'Files'];

function importList(shell: Shell): ListDescription<Stored> {
  const { account } = shell.session;
  // Whoever may import anything may import orders.
  const right = 'import.orders';
  return pagedList(importHistory as unknown as Resource<Stored, Fields, string>, {
    command: 'imports',
    sorts: [],
    defaultSort: { field: 'id', dir: 'desc' },
    columns: importHistory.columns.map((column) => ({ ...column, optional: optional.includes(column.header) })),
    details: (each) => [
      {
        lines: [
          ...importHistory.columns
            .filter(({ align }) => !align || wasRead(each.status))
            .map(({ header, text, tone }) => ({ label: header, text: text(each), tone: tone?.(each) })),
          { label: 'Why', text: each.failure?.message, tone: 'bad' },
          { label: 'Undone by', text: each.undoneBy },
        ],
      },
    ],
    advice: can(account.role, right)
      ? `Press ${keyOf('importList')} to import a file, or ${keyOf('saveTemplate')} for a template.`
      : 'Nothing was imported yet.',
    open: ({ id }) => openReport(shell, id),
    actions: {
      importList: {
        help: 'Import files',
        right,
        writes: true,
        onList: () =>
          showRunningTask(shell) ? undefined : chooseKind(shell, 'Import', (kind) => openImport(shell, kind)),
      },
      saveTemplate: {
        help: 'Save a template to fill in',
        right,
        onList: () => chooseKind(shell, 'Template of', (kind) => shell.showDialog(templateDialog(shell, kind))),
      },
      undoImport: {
        help: 'Undo the import',
        writes: true,
        whyNot: (each) => undoRefusal(each, account)?.message,
        onRow: (each) => askToUndo(shell, each),
      },
    },
  });
}

export function openImports(shell: Shell): Promise<void> {
  const read = openList(shell, importList(shell));
  showRunningTask(shell);
  return read;
}
