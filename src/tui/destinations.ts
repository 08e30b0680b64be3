import { can, type Right } from '../domain/access/rights.ts';
import { PlannerError } from '../domain/errors.ts';
import { lookUp, notOneOf } from '../domain/field-kinds.ts';
import { aboutDialog, accountDialog, passwordDialog } from './account/dialogs.ts';
import { chooseRegion } from './account/region.ts';
import { logOut } from './account/sign-in.ts';
import { catalogueDestinations } from './catalogue/destinations.ts';
import { type Guard, needsRight, needsWriting } from './keys/binding.ts';
import { openNewOrder } from './order-form/open.ts';
import type { ListDescription } from './records/description.ts';
import { openOrdersOf } from './screens/orders.tsx';
import { searchScreen } from './screens/search.tsx';
import type { Session } from './session.ts';
import type { Shell } from './shell/shell.ts';
import type { Row } from './state/list.ts';

export const menus = ['Work', 'System management', 'Catalogue', 'Account'] as const;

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

/** Opens a described list. Neither it nor the list screen is loaded before. */
function list<Item extends Row>(describe: (shell: Shell) => Promise<ListDescription<Item>>): Destination['open'] {
  return async (shell) => (await import('./records/list-screen.tsx')).openList(shell, await describe(shell));
}

/** The menu, the palette and `planner tui SCREEN` all come from this. */
const destinations: Destination[] = [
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
  {
    name: 'rooms',
    title: 'Rooms',
    menu: 'Work',
    open: list(async (shell) => (await import('./records/master-data/rooms.ts')).roomList(shell)),
  },
  {
    name: 'archives',
    title: 'Archives',
    menu: 'Work',
    right: 'menu.archive.list',
    open: list(async (shell) => (await import('./archives/list.ts')).archiveList(shell)),
  },
  {
    name: 'documents',
    title: 'Documents',
    menu: 'Work',
    open: list(async () => (await import('./exports/documents.ts')).documentList()),
  },
  { name: 'search', title: 'Search', menu: 'Work', open: (shell) => shell.open(searchScreen(shell)) },
  {
    name: 'customers',
    title: 'Customers',
    menu: 'System management',
    right: 'admin',
    open: list(async (shell) => (await import('./records/master-data/customers.ts')).customerList(shell)),
  },
  {
    name: 'contacts',
    title: 'Contacts',
    menu: 'System management',
    right: 'admin',
    open: list(async () => (await import('./records/master-data/contacts.ts')).contactList()),
  },
  {
    name: 'providers',
    title: 'Providers',
    menu: 'System management',
    right: 'admin',
    open: list(async (shell) => (await import('./records/master-data/providers.ts')).providerList(shell)),
  },
  {
    name: 'users',
    title: 'Users',
    menu: 'System management',
    right: 'menu.user.list',
    open: list(async () => (await import('./records/master-data/users.ts')).userList()),
  },
  {
    name: 'account-managers',
    title: 'Account managers',
    menu: 'System management',
    right: 'accountManagers.menu',
    open: list(async () => (await import('./records/master-data/account-managers.ts')).accountManagerList()),
  },
  {
    name: 'seasons',
    title: 'Seasons',
    menu: 'System management',
    right: 'admin',
    open: list(async () => (await import('./records/master-data/seasons.ts')).seasonList()),
  },
  {
    name: 'imports',
    title: 'Imports',
    menu: 'System management',
    right: 'import.read',
    open: async (shell) => (await import('./imports/history.ts')).openImports(shell),
  },
  {
    name: 'export-report',
    title: 'Export report',
    menu: 'System management',
    right: 'admin',
    open: list(async () => (await import('./exports/report.ts')).exportReport()),
  },
  {
    name: 'create-archive',
    title: 'Create archive',
    menu: 'System management',
    right: 'admin',
    open: list(async (shell) => (await import('./archives/create.ts')).candidateList(shell)),
  },
  {
    name: 'jobs',
    title: 'Jobs',
    menu: 'System management',
    right: 'admin',
    open: list(async (shell) => (await import('./jobs/list.ts')).jobList(shell)),
  },
  {
    name: 'outbox',
    title: 'Outbox',
    menu: 'System management',
    right: 'superAdmin',
    open: list(async () => (await import('./records/master-data/outbox.ts')).mailList()),
  },
  {
    name: 'settings',
    title: 'Settings',
    menu: 'System management',
    right: 'superAdmin',
    open: list(async () => (await import('./records/master-data/settings.ts')).settingList()),
  },
  ...catalogueDestinations,
  {
    name: 'comments',
    title: 'Comments',
    menu: 'Catalogue',
    right: 'comments.edit',
    open: list(async () => (await import('./records/master-data/comments.ts')).commentList()),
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
    name: 'tokens',
    title: 'Tokens',
    menu: 'Account',
    open: list(async () => (await import('./records/master-data/tokens.ts')).tokenList()),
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
    name: 'about',
    title: 'About',
    menu: 'Account',
    over: true,
    open: (shell) => shell.showDialog(aboutDialog(shell)),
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
