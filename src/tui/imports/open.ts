import type { ImportKind } from '../../domain/imports/kinds.ts';
import { allOf, needsRight, needsWriting } from '../keys/binding.ts';
import type { Shell } from '../shell/shell.ts';

/** The UI runs one long task at a time. Says whether there is one, which it then shows. */
export function showRunningTask(shell: Shell): boolean {
  const { task } = shell.state;
  if (!task) return false;
  shell.close(task.screen);
  shell.open(task.screen);
  return true;
}

/** Opens the form of an import over the current screen, which is read again once something is written. */
export async function openImport(shell: Shell, kind: ImportKind): Promise<void> {
  const [{ importKinds }, { importForm }] = await Promise.all([
    import('../../domain/imports/kinds.ts'),
    import('./form.ts'),
  ]);
  const { right, noun } = importKinds[kind];
  const refusal = allOf(needsWriting, needsRight(right, `import ${noun[1]}`))({ session: shell.session });
  if (refusal) throw refusal;
  if (!showRunningTask(shell)) shell.open(importForm(shell, kind));
}
