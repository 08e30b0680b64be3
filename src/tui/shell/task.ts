import type { CallOptions } from '../../api/client.ts';
import { PlannerError } from '../../domain/errors.ts';
import { type Progress, progressText } from '../../domain/imports/progress.ts';
import { atStep } from '../../importing/follow.ts';
import { joinText } from '../../resources/view.ts';
import { processing } from '../components/progress.ts';
import { keyOf } from '../keys.ts';
import { progressScreen } from '../screens/progress.tsx';
import { errorText } from '../text/messages.ts';
import type { Screen } from './layers.ts';
import type { Shell } from './shell.ts';

interface LongCall<Result> {
  /** "Archiving" */
  title: string;
  /** What comes before the cause of a failure. */
  failure: string;
  /** What quitting does to it in an embedded workspace. A service goes on. */
  loss: string;
  send(options: CallOptions): Promise<Result>;
  /** `isInView` is false when the user has left its progress. */
  ended(result: Result, isInView: boolean): void;
}

export function whyNoTask({ state }: Shell): string | undefined {
  return state.task && 'A task is under execution, please wait...';
}

export function refuseSecondTask(shell: Shell): void {
  const busy = whyNoTask(shell);
  if (busy) throw new PlannerError('conflict', busy);
}

interface Shown {
  title: string;
  firstStep: string;
  /** What goes on when its screen is left: "The work". */
  subject: string;
  /** What quitting now would do to it, unless it would go on. */
  loss(): string | undefined;
  /** Said when there is no loss. */
  assurance?(): string;
}

/** Opens the progress of long work, and makes that work the shell's task until `end`. */
export function showTask(
  shell: Shell,
  { title, firstStep, subject, loss, assurance }: Shown,
): { screen: Screen; show(progress: Progress): void; end(): void } {
  const progress = shell.value(atStep(firstStep));
  const leaving = `${keyOf('back')} leaves this screen. ${subject} goes on, and the status line tells how it ends.`;
  const screen = progressScreen({
    title,
    progress: () => progress.state,
    advice: () => joinText('\n', leaving, loss() ?? assurance?.()),
    actions: () => ({}),
  });
  const text = (): string => `${title}. ${progressText(progress.state)}`;
  shell.dispatch({ type: 'taskChanged', task: { screen, text, loss } });
  shell.open(screen);
  return { screen, show: progress.dispatch, end: () => shell.dispatch({ type: 'taskChanged', task: undefined }) };
}

/** Makes a long call as the shell's task, which goes on when its progress is left. */
export function startTask<Result>(shell: Shell, { title, failure, loss, send, ended }: LongCall<Result>): void {
  refuseSecondTask(shell);
  const lost = shell.place.keeper ? undefined : loss;
  const task = showTask(shell, { title, firstStep: processing, subject: 'The work', loss: () => lost });

  function end(tell: (isInView: boolean) => void): void {
    task.end();
    if (!shell.state.account || shell.host.work.ended) return;
    const isInView = shell.top === task.screen;
    shell.close(task.screen);
    tell(isInView);
    shell.refreshScreens();
  }

  function failed(error: unknown): void {
    const cause = errorText(error);
    end(() => shell.notify({ kind: 'error', text: cause.startsWith(failure) ? cause : `${failure}\n${cause}` }));
  }

  const sent = send({ notify: (notice) => notice.kind === 'progress' && task.show(notice.progress) });
  shell.host.work.track(sent.then((result) => end((isInView) => ended(result, isInView)), failed));
}
