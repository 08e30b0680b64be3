import { can, type Right } from '../domain/access/rights.ts';
import { PlannerError } from '../domain/errors.ts';
import { lookUp, notOneOf } from '../domain/field-kinds.ts';
import { aboutDialog, accountDialog, passwordDialog } from './account/dialogs.ts';
import { chooseRegion } from './account/region.ts';
import { logOut } from './account/sign-in.ts';
import { type Guard, needsRight, needsWriting } from './keys/binding.ts';
import { openNewOrder } from './order-form/open.ts';
import { openOrdersOf } from './screens/orders.tsx';
import { searchScreen } from './screens/search.tsx';
import type { Session } from './session.ts';
import type { Shell } from './shell/shell.ts';

export const menus = ['Work', 'System management', 'Account'] as const;

export interface Destination {
  /** As in `planner tui NAME`. */
  name: string;
  title: string;
  menu: (typeof menus)[number];
  /** Without it, the menu and the palette leave it out. */
  right?: Right;
  disabled?: Guard;
  /** It opens over the current screen. Any other replaces what was opened since the home screen. */
  over?: boolean;
  open(shell: Shell): void | Promise<void>;
}

const needsService: Guard = ({ session }) =>
  session.keeper ? undefined : new PlannerError('usage', 'An embedded workspace has no session to end.');

/** The menu, the palette and `planner tui SCREEN` all come from this. */
export const destinations: Destination[] = [
  {
    name: 'orders',
    title: 'Orders',
    menu: 'Work',
    open: (shell) => (shell.state.layers.length > 1 ? openOrdersOf(shell) : undefined),
  },
  {
    name: 'new',
    title: 'New order',
    menu: 'Work',
    right: 'order.create',
    over: true,
    disabled: needsWriting,
    open: (shell) => openNewOrder(shell),
  },
  {
    name: 'planning',
    title: 'Planning',
    menu: 'Work',
    right: 'planning.read',
    open: async (shell) => (await import('./planning/screen.ts')).openPlanning(shell),
  },
  {
    name: 'preparation',
    title: 'Preparation',
    menu: 'Work',
    right: 'planning.read',
    open: async (shell) => (await import('./planning/preparation.tsx')).openPreparation(shell),
  },
  { name: 'search', title: 'Search', menu: 'Work', open: (shell) => shell.open(searchScreen(shell)) },
  {
    name: 'imports',
    title: 'Imports',
    menu: 'System management',
    right: 'import.read',
    open: async (shell) => (await import('./imports/history.ts')).openImports(shell),
  },
  {
    name: 'about',
    title: 'About',
    menu: 'System management',
    over: true,
    open: (shell) => shell.showDialog(aboutDialog(shell)),
  },
  {
    name: 'account',
    title: 'My account',
    menu: 'Account',
    over: true,
    open: (shell) => shell.showDialog(accountDialog(shell)),
  },
  {
    name: 'password',
    title: 'Change password',
    menu: 'Account',
    over: true,
    disabled: needsWriting,
    open: (shell) => shell.showDialog(passwordDialog(shell)),
  },
  {
    name: 'region',
    title: 'Region',
    menu: 'Account',
    right: 'menu.region',
    over: true,
    open: (shell) => chooseRegion(shell),
  },
  {
    name: 'logout',
    title: 'Log out',
    menu: 'Account',
    over: true,
    disabled: needsService,
    open: (shell) => logOut(shell),
  },
];

export function destinationsOf({ account }: Session): Destination[] {
  const allowed = destinations.filter(({ right }) => !right || can(account.role, right));
  return menus.flatMap((menu) => allowed.filter((each) => each.menu === menu));
}

export function destinationNamed(word: string): Destination {
  const byName = Object.fromEntries(destinations.map((each) => [each.name, each]));
  const found = lookUp(word, byName);
  if (found) return found;
  throw new PlannerError('usage', notOneOf(word, Object.keys(byName)).message, {
    hint: "Name one of these screens, or an order's number.",
  });
}

export function requireOpen({ right, title, disabled }: Destination, session: Session): void {
  const refusal = (right && needsRight(right, `open ${title}`)({ session })) ?? disabled?.({ session });
  if (refusal) throw refusal;
}

export function goTo(shell: Shell, destination: Destination): void | Promise<void> {
  requireOpen(destination, shell.session);
  if (!destination.over) shell.dispatch({ type: 'wentHome' });
  return destination.open(shell);
}
