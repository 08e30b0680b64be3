import { pad } from '../../terminal/text.ts';
import { destinationsOf, goTo } from '../destinations.ts';
import { keyOf } from '../keys.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { choiceDialog } from './choice.ts';

export function menuDialog(shell: Shell): Dialog {
  const { session } = shell;
  const choices = destinationsOf(session).map((each, index, all) => ({
    label: pad(each.menu === all[index - 1]?.menu ? '' : each.menu, 20) + each.title,
    note: each.disabled?.({ session })?.message ?? `${keyOf('palette')}${each.name}`,
    take: () => goTo(shell, each),
  }));
  return choiceDialog(shell, 'Menu', choices, { seeks: true });
}
