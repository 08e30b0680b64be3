import type { CallOptions } from '../../api/client.ts';
import { PlannerError } from '../../domain/errors.ts';
import { progressText } from '../../domain/imports/progress.ts';
import { atStep } from '../../importing/follow.ts';
import { joinText } from '../../resources/view.ts';
import { processing } from '../components/progress.ts';
import { keyOf } from '../keys.ts';
import { progressScreen } from '../screens/progress.tsx';
import { errorText } from '../text/messages.ts';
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

/** Makes a long call as the shell's task, which goes on when its progress is left. */
export function startTask<Result>(shell: Shell, { title, failure, send, ended, ...call }: LongCall<Result>): void {
  refuseSecondTask(shell);
  const progress = shell.value(atStep(processing));
  const loss = shell.place.keeper ? undefined : call.loss;
  const leaving = `${keyOf('back')} leaves this screen. The work goes on, and the status line tells how it ends.`;
  const screen = progressScreen({
    title,
    progress: () => progress.state,
    advice: () => joinText('\n', leaving, loss),
    actions: () => ({}),
  });

  function end(tell: (isInView: boolean) => void): void {
    shell.dispatch({ type: 'taskChanged', task: undefined });
    if (!shell.state.account || shell.host.work.ended) return;
    const isInView = shell.top === screen;
    shell.close(screen);
    tell(isInView);
    shell.refreshScreens();
  }

  function failed(error: unknown): void {
    const cause = errorText(error);
    end(() => shell.notify({ kind: 'error', text: cause.startsWith(failure) ? cause : `${failure}\n${cause}` }));
  }

  const text = (): string => `${title}. ${progressText(progress.state)}`;
  shell.dispatch({ type: 'taskChanged', task: { screen, text, loss: () => loss } });
  shell.open(screen);
  const sent = send({ notify: (notice) => notice.kind === 'progress' && progress.dispatch(notice.progress) });
  shell.host.work.track(sent.then((result) => end((isInView) => ended(result, isInView)), failed));
}
