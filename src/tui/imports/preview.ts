import type { ImportReport } from '../../api/routes/imports.ts';
import { countsText } from '../../domain/imports/report.ts';
import { atStep, followImport } from '../../importing/follow.ts';
import { joinText } from '../../resources/view.ts';
import { confirmDialog } from '../dialogs/confirm.ts';
import { progressScreen } from '../screens/progress.tsx';
import type { Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { refuseSecondTask } from '../shell/task.ts';
import { errorText } from '../text/messages.ts';
import { type Attempt, requireSameFiles, stampsOf } from './attempt.ts';
import { reportScreen } from './report-screen.tsx';
import { startImport } from './run.ts';
import { rejectsDialog } from './save.ts';
import { kindText, withoutFlags } from './wording.ts';

function questionOf(report: ImportReport, { profile }: Shell['place']): string {
  return joinText(
    '\n',
    `${report.files.map(({ fileName }) => fileName).join(', ')} into ${profile}:`,
    `${countsText(report)}.`,
    report.failure?.message,
    'It can be undone until its records are changed or used. A mail tells you when it has finished.',
  );
}

function previewScreen(shell: Shell, attempt: Attempt, report: ImportReport): Screen {
  const leave = (next: () => void | Promise<void>) => () => {
    shell.close(screen);
    return next();
  };
  async function confirm(): Promise<void> {
    refuseSecondTask(shell);
    await requireSameFiles(attempt);
    shell.close(screen);
    startImport(shell, attempt, () => startPreview(shell, attempt));
  }
  const question = { title: `Import ${kindText(attempt.kind)}?`, text: questionOf(report, shell.place), confirm };
  const actions = {
    confirmImport: () => shell.showDialog(confirmDialog(shell, question)),
    saveRejects: () => shell.showDialog(rejectsDialog(shell, attempt, report)),
    previewAgain: leave(() => startPreview(shell, attempt)),
    back: leave(() => attempt.backToForm()),
  };
  const screen = reportScreen(shell, report, actions, { back: 'options' });
  return screen;
}

/** Keys do not wait for it, so none that was typed ahead can confirm a preview that nobody has seen. */
export async function startPreview(shell: Shell, asked: Omit<Attempt, 'stamps'>): Promise<void> {
  const attempt = { ...asked, stamps: await stampsOf(asked.files) };
  const { kind, options, files, words, backToForm } = attempt;
  const progress = shell.value(atStep('Sending the files'));
  const screen = progressScreen({
    title: `Preview of ${kindText(kind)}: processing, please wait...`,
    progress: () => progress.state,
    advice: () => 'A preview writes nothing, and can be left at any time.',
    labels: () => ({ back: 'options' }),
    actions: () => ({
      back() {
        shell.close(screen);
        backToForm();
      },
    }),
  });
  shell.open(screen);

  function answered(report: ImportReport): void {
    if (shell.replace(screen, previewScreen(shell, attempt, report))) shell.done(undefined, [...words, '--dry-run']);
  }
  function failed(error: unknown): void {
    if (!shell.state.layers.includes(screen)) return;
    shell.close(screen);
    backToForm(withoutFlags(errorText(error)));
  }
  const request = { kind, options, files, dryRun: true };
  shell.host.work.track(followImport(shell.place.api, request, { show: progress.dispatch }).then(answered, failed));
}
