import { restoredText } from '../../resources/archives.ts';
import { confirmDialog } from '../dialogs/confirm.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { startTask } from '../shell/task.ts';
import { mostNamed } from '../text/selections.ts';

export const moveLoss = 'Quitting stops it. No order is moved, unless it was just finishing.';

interface Restoring {
  /** "12 orders" */
  what: string;
  /** `isGone` tells a user who has watched it that no archive is left. */
  restored?(isGone: boolean): void;
}

/** Without `numbers`, all of the archive's orders. */
export function restoreDialog(
  shell: Shell,
  { id, name }: { id: number; name: string },
  numbers: number[] | undefined,
  { what, restored }: Restoring,
): Dialog {
  const words = ['archives', 'restore', name, ...(numbers ? ['--order', numbers.join()] : [])];
  return confirmDialog(shell, {
    title: `Restore ${numbers ? 'from ' : ''}the archive "${name}"?`,
    text: `${what}.\nEach comes back to the live lists as it left, in its season, and with today's names.`,
    confirm: () =>
      startTask(shell, {
        title: `Restoring "${name}"`,
        failure: 'Archive not restored',
        loss: moveLoss,
        send: (options) => shell.session.api.archives.restore({ archiveId: id, numbers }, options),
        ended(result, isInView) {
          restored?.(isInView && result.leftCount === 0);
          const text = `Archive "${name}" restored: ${restoredText(result)}`;
          shell.done(text, (numbers?.length ?? 0) <= mostNamed ? words : undefined);
        },
      }),
  });
}
