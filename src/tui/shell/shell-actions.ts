import { joinText } from '../../resources/view.ts';
import { chooseRegion } from '../account/region.ts';
import { confirmDialog } from '../dialogs/confirm.ts';
import { menuDialog } from '../dialogs/menu.ts';
import { paletteDialog } from '../dialogs/palette.ts';
import { helpScreen } from '../screens/help.ts';
import { searchScreen } from '../screens/search.tsx';
import type { Actions } from './layers.ts';
import { type Offer, offersOf } from './offers.ts';
import type { Shell } from './shell.ts';
import { mustBeRead } from './state.ts';

function quit(shell: Shell): void {
  const unsaved = shell.unsaved && !shell.top?.type && 'A form underneath has changes that are not saved.';
  const text = joinText('\n', unsaved, shell.state.task?.loss());
  if (text) shell.showDialog(confirmDialog(shell, { title: 'Quit?', text, confirm: () => shell.host.quit() }));
  else shell.host.quit();
}

function shellActions(shell: Shell): Actions {
  const { account, notice, layers } = shell.state;
  const everywhere: Actions = {
    back: layers.length > 1 ? () => shell.close() : undefined,
    suspend: process.platform === 'win32' ? undefined : () => shell.host.suspend(),
    help: () => shell.open(helpScreen(shell, currentOffers(shell))),
  };
  if (shell.dialog) return everywhere;
  return {
    ...everywhere,
    dismiss: mustBeRead(notice) ? () => shell.notify(undefined) : undefined,
    quit: () => quit(shell),
    ...(account && {
      search: () => shell.open(searchScreen(shell)),
      region: () => chooseRegion(shell),
      menu: () => shell.showDialog(menuDialog(shell)),
      palette: () => shell.showDialog(paletteDialog(shell, currentOffers(shell))),
    }),
  };
}

export function currentOffers(shell: Shell): Offer[] {
  return offersOf(shell, shellActions(shell));
}
