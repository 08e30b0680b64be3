import type { PlannerError } from '../../domain/errors.ts';
import { type ActionName, bindings } from '../keys.ts';
import type { Action, Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { type Choice, choiceDialog } from './choice.ts';

export interface MenuAction {
  name: ActionName;
  label: string;
  note: string | undefined;
  refusal: PlannerError | undefined;
  run: Action;
}

/** Every action, the open ones first, and why each other is not. Their keys work here too. */
export function actionMenu(shell: Shell, title: string, actions: MenuAction[]): Dialog {
  const choices = actions.map(
    ({ name, label, note, refusal, run }): Choice => ({
      label: `${bindings[name].keys[0] ?? ' '}  ${label}`,
      note,
      disabled: refusal !== undefined,
      take: () => (refusal ? shell.fail(refusal) : run()),
    }),
  );
  choices.sort((a, b) => Number(a.disabled) - Number(b.disabled));
  const menu = choiceDialog(shell, title, choices);
  const byKey = (run: Action) => () => {
    shell.close();
    return run();
  };
  return {
    ...menu,
    labels: () => Object.fromEntries(actions.map(({ name }) => [name, ''])),
    actions: () => ({ ...Object.fromEntries(actions.map(({ name, run }) => [name, byKey(run)])), ...menu.actions() }),
  };
}
