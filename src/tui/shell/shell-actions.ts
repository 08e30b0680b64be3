import { helpScreen } from '../screens/help.tsx';
import { searchScreen } from '../screens/search.tsx';
import type { Actions } from './layers.ts';
import { type Offer, offersOf } from './offers.ts';
import type { Shell } from './shell.ts';
import { mustBeRead } from './state.ts';

function shellActions(shell: Shell): Actions {
  const { dialog, notice, screens } = shell.state;
  if (dialog) return { back: () => shell.closeDialog() };
  return {
    search: () => shell.open(searchScreen(shell)),
    dismiss: mustBeRead(notice) ? () => shell.notify(undefined) : undefined,
    back: screens.length > 1 ? () => shell.dispatch({ type: 'wentBack' }) : undefined,
    help: () => shell.open(helpScreen(shell, currentOffers(shell))),
    quit: () => shell.host.quit(),
  };
}

export function currentOffers(shell: Shell): Offer[] {
  return offersOf(shell, shellActions(shell));
}
