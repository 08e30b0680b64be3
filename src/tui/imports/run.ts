import type { ImportReport } from '../../api/routes/imports.ts';
import { type Follower, followImport } from '../../importing/follow.ts';
import { successText, summaryOf } from '../../resources/imports.ts';
import { joinText } from '../../resources/view.ts';
import type { Action, Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { showTask } from '../shell/task.ts';
import { errorText } from '../text/messages.ts';
import type { Attempt } from './attempt.ts';
import { reportScreen } from './report-screen.tsx';
import { rejectsDialog } from './save.ts';
import { askToUndo } from './undo.ts';
import { kindText, withoutFlags } from './wording.ts';

function resultScreen(shell: Shell, attempt: Attempt, report: ImportReport, previewAgain: Action): Screen {
  const close = (): void => shell.close(screen, { keepNotice: true });
  const leave = (next: Action) => () => {
    close();
    return next();
  };
  const screen = reportScreen(shell, report, {
    saveRejects: () => shell.showDialog(rejectsDialog(shell, attempt, report)),
    undoImport: () => askToUndo(shell, report, close),
    previewAgain: report.failure ? leave(previewAgain) : undefined,
    ...(!report.committed && { back: leave(() => attempt.backToForm()) }),
  });
  return screen;
}

/** Runs the import as the shell's task, which goes on when its screen is left and tells how it ended. */
export function startImport(shell: Shell, attempt: Attempt, previewAgain: Action): void {
  const { kind, options, files, words } = attempt;
  const title = `Importing ${kindText(kind)}`;
  const acceptedAs = shell.value<number | undefined>(undefined);
  const loss = (): string | undefined =>
    acceptedAs.state ? undefined : 'Quitting stops the import. Nothing of it is written, unless it was just finishing.';
  const assurance = (): string => `This is import ${acceptedAs.state}. The service goes on with it even if you quit.`;
  const { screen, show, end } = showTask(shell, {
    title,
    firstStep: 'Sending the files',
    subject: 'The import',
    loss,
    assurance,
  });
  const follower: Follower = { show, accepted: acceptedAs.dispatch, hasLeft: () => shell.host.work.ended };

  function answered(report: ImportReport): void {
    if (!shell.state.account || shell.host.work.ended) return;
    shell.refreshScreens();
    const isInView = shell.replace(screen, resultScreen(shell, attempt, report, previewAgain));
    const text = joinText('\n', successText(report), summaryOf(report), !isInView && 'Imports has its report.');
    if (report.failure) shell.done(undefined, report.committed ? words : undefined, [text]);
    else shell.done(text, words);
  }

  function failed(error: unknown): void {
    const text = withoutFlags(errorText(error));
    const isInView = shell.top === screen;
    shell.close(screen);
    if (isInView) attempt.backToForm(text);
    else shell.notify({ kind: 'error', text: `${title} did not end well.\n${text}` });
  }

  const ended = followImport(shell.place.api, { kind, options, files }, follower).finally(end);
  shell.host.work.track(ended.then(answered, failed));
}
