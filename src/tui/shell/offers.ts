import type { PlannerError } from '../../domain/errors.ts';
import type { Binding } from '../keys/binding.ts';
import { type ActionName, actionNames, bindings } from '../keys.ts';
import { isCharacter } from '../terminal/key-reader.ts';
import type { Action, Actions } from './layers.ts';
import type { Shell } from './shell.ts';

/** A binding as it stands right now. */
export interface Offer {
  name: ActionName;
  binding: Binding;
  /** Those of its keys that reach it. */
  keys: string[];
  label: string | undefined;
  refusal: PlannerError | undefined;
  run: Action;
}

/** Joins the table of keys with what the top layer and the shell can do. */
export function offersOf(shell: Shell, shellActions: Actions): Offer[] {
  const layer = shell.top;
  const actions = { ...shellActions, ...layer?.actions() };
  const labels = layer?.labels?.();
  const own = layer?.bindings?.();
  const situation = shell.state.account && { session: shell.session, ...layer?.subject?.() };
  return actionNames.flatMap((name) => {
    const run = actions[name];
    if (!run) return [];
    const binding = { ...bindings[name], ...own?.[name] };
    const keys = binding.keys.filter((key) => !(layer?.type && isCharacter(key)));
    const refusal = situation && binding.disabled?.(situation);
    return { name, binding, keys, label: labels?.[name] ?? binding.label, refusal, run };
  });
}
