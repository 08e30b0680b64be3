import type { Account } from '../../api/routes/auth.ts';
import type { ImportSummary, UndoneImport } from '../../api/routes/imports.ts';
import { can, notAllowed } from '../../domain/access/rights.ts';
import { asPlannerError, PlannerError } from '../../domain/errors.ts';
import { describedKind, isAnothersImport } from '../../domain/imports/kinds.ts';
import { undoneText } from '../../resources/imports.ts';
import { confirmDialog } from '../dialogs/confirm.ts';
import { textScreen } from '../screens/text.tsx';
import type { Shell } from '../shell/shell.ts';
import { errorText } from '../text/messages.ts';
import { paragraph } from '../text/wrap.ts';
import { kindText } from './wording.ts';

export function undoRefusal({ id, kind, status, user }: ImportSummary, account: Account): PlannerError | undefined {
  const needed = isAnothersImport(kind, user, account) ? 'admin' : describedKind(kind).right;
  if (!can(account.role, needed)) return notAllowed(account.role, needed, `undo this import of ${kindText(kind)}`);
  if (status === 'committed') return undefined;
  return new PlannerError('invalid', `Import ${id} cannot be undone: its status is ${status}.`);
}

/** A dry run comes first: its counts are the question, and its refusal names the records that stand in the way. */
export async function askToUndo(shell: Shell, summary: ImportSummary, undone?: () => void): Promise<void> {
  const { api } = shell.session;
  const id = Number(summary.id);
  const name = `${id} of ${kindText(summary.kind)}`;
  let trial: UndoneImport;
  try {
    trial = await api.imports.undo({ id }, { dryRun: true });
  } catch (error) {
    if (asPlannerError(error).errors.length === 0) throw error;
    shell.dropTypedAhead();
    return shell.open(textScreen(shell, `Import ${name} stays`, (width) => paragraph(errorText(error), width)));
  }
  async function confirm(): Promise<void> {
    const result = await api.imports.undo({ id });
    undone?.();
    shell.refreshScreens();
    shell.done(`Import ${name} was undone: ${undoneText(result)}`, ['imports', 'undo', id]);
  }
  const text = `To be: ${undoneText(trial)}.\nAn undo cannot itself be undone.`;
  shell.showDialog(confirmDialog(shell, { title: `Undo import ${name}?`, text, confirm }));
}
