import type { PlannerError } from '../../domain/errors.ts';
import { type ActionName, actionNames, type Binding, bindings } from '../keys.ts';
import { isCharacter } from '../terminal/key-reader.ts';
import type { Action, Actions, Layer } from './layers.ts';
import type { Shell } from './shell.ts';

/** A binding as it stands right now. */
export interface Offer {
  name: ActionName;
  binding: Binding;
  /** Those of its keys that reach it. */
  keys: string[];
  refusal: PlannerError | undefined;
  run: Action;
}

export function activeLayer({ state }: Shell): Layer | undefined {
  return state.dialog ?? state.screens.at(-1);
}

/** Joins the table of keys with what the active layer and the shell can do. */
export function offersOf(shell: Shell, shellActions: Actions): Offer[] {
  const layer = activeLayer(shell);
  const actions = { ...shellActions, ...layer?.actions() };
  const situation = { session: shell.session, order: layer?.order?.() };
  return actionNames.flatMap((name) => {
    const [binding, run] = [bindings[name], actions[name]];
    const keys = binding.keys.filter((key) => !(layer?.type && isCharacter(key)));
    return run && keys.length > 0 ? { name, binding, keys, refusal: binding.disabled?.(situation), run } : [];
  });
}
