import { type Entry, group } from './kit/command.ts';

export const introduction = {
  summary: 'Plan, find and export service orders. With no command, planner opens its terminal UI.',
  examples: `
Examples:
  planner demo                   Make a fictional company to try things on
  planner search muller          Find orders, customers and rooms
  planner orders reopen 100363 --reason "Cancelled by mistake"
  planner orders list --help     Every command has help with examples`,
};

function section(name: string, entries: Record<string, [summary: string, load: Entry['load']]>): Record<string, Entry> {
  return Object.fromEntries(
    Object.entries(entries).map(([key, [summary, load]]) => [key, { summary, load, section: name }]),
  );
}

export const root = group({
  ...section('Daily work', {
    tui: ['Open the terminal UI, at a screen or an order', () => import('./tui.ts')],
    search: ['Find orders, customers and rooms', () => import('./search.ts')],
    orders: ['List, create, edit and release orders, and take them to their end', () => import('./orders/index.ts')],
    planning: ['Who is where when; move tasks and find conflicts', () => import('./planning/index.ts')],
    imports: ['Load SAP extracts and spreadsheets', () => import('./imports/index.ts')],
    exports: ['Write records to a workbook or CSV', () => import('./exports/index.ts')],
    archives: ['Put finished orders away, find them, and bring them back', () => import('./archives/index.ts')],
  }),
  ...section('Customers', {
    customers: ['Sold-tos and ship-tos', () => import('./customers.ts')],
    rooms: ['Storage rooms', () => import('./rooms.ts')],
    contacts: ["Customers' contact people", () => import('./contacts.ts')],
    providers: ['Service providers, one a plant', () => import('./providers.ts')],
    'account-managers': ['Account managers, and which customers are theirs', () => import('./account-managers.ts')],
  }),
  ...section('Crops and products', {
    countries: ['Languages, sales orgs and order types by country', () => import('./countries.ts')],
    crops: ['Crops', () => import('./crops.ts')],
    materials: [
      'Calculate a dose, the pick list, and the catalogue of materials',
      () => import('./materials/index.ts'),
    ],
    rates: ['Use rates by crop and country', () => import('./rates.ts')],
    assumptions: ['Dose formulas and values that need confirming', () => import('./assumptions/index.ts')],
    varieties: ['Varieties of each crop', () => import('./varieties.ts')],
    'variety-groups': ['Varieties that share a DPA dose', () => import('./variety-groups.ts')],
    recommendations: ['Advice by provider and crop', () => import('./recommendations/index.ts')],
    comments: ['Checklist comments by country and language', () => import('./comments.ts')],
  }),
  ...section('Administration', {
    users: ['Who can sign in, and with which role', () => import('./users/index.ts')],
    tokens: ['Named tokens for cron and CI', () => import('./tokens/index.ts')],
    seasons: ['Seasons that finished orders are filed in', () => import('./seasons.ts')],
    settings: ["The workspace's configuration", () => import('./settings/index.ts')],
    jobs: ['Run and schedule the SAP jobs and the AFIC export', () => import('./jobs/index.ts')],
    mail: ['The outbox', () => import('./mail/index.ts')],
    api: ['Call any route of the service', () => import('./api.ts')],
  }),
  ...section('Your account', {
    login: ['Sign in to a service', () => import('./account/login.ts')],
    logout: ['End your session', () => import('./account/logout.ts')],
    whoami: ['Show who you are, and where', () => import('./account/whoami.ts')],
    account: ['Show or change your name, email and password', () => import('./account/index.ts')],
    region: ['Show or change your current region', () => import('./account/region.ts')],
  }),
  ...section('Environments', {
    demo: ['Make a fictional company to try things on', () => import('./workspace/demo.ts')],
    init: ['Make an empty workspace', () => import('./workspace/init.ts')],
    serve: ['Serve a workspace to a team', () => import('./workspace/serve.ts')],
    recover: ['Unlock a user and set their password', () => import('./workspace/recover.ts')],
    backup: ['Save a whole workspace in one file', () => import('./workspace/backup.ts')],
    restore: ['Bring a backup back, into SQLite or PostgreSQL', () => import('./workspace/restore.ts')],
    profiles: ['List, add, choose and remove environments', () => import('./profiles/index.ts')],
    smoke: ['Check that an environment works, for a CI job', () => import('./smoke.ts')],
    doctor: ['Check this machine and its environment, and say what to mend', () => import('./doctor/index.ts')],
    completion: ['Print the completion script for bash, zsh or fish', () => import('./completion/index.ts')],
    about: ['Show the versions of this program and of the service', () => import('./about.ts')],
  }),
});
