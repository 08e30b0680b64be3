import { anyOf, nearest } from '../../domain/text.ts';
import { root } from '../index.ts';
import type { Group } from './command.ts';
import { isGroup, loaded } from './command-tree.ts';

const mostSuggestions = 4;

/** What other programs call our commands. */
const synonyms: Record<string, string[]> = {
  list: ['ls'],
  show: ['get', 'view', 'info', 'describe'],
  create: ['new', 'add'],
  add: ['new', 'create'],
  edit: ['update', 'change', 'set'],
  delete: ['rm', 'remove'],
  remove: ['rm', 'delete'],
  revoke: ['rm', 'remove', 'delete'],
  cancel: ['rm', 'remove', 'delete'],
  history: ['log'],
  search: ['find'],
  login: ['signin', 'auth'],
  logout: ['signout'],
  about: ['version'],
  settings: ['config'],
  use: ['switch'],
};

function meantAmong(word: string, names: string[]): string | undefined {
  if (names.includes(word)) return word;
  return names.find((name) => synonyms[name]?.includes(word)) ?? nearest(word, names);
}

/** The words of every command and group, the shorter first. */
async function pathsBelow({ verbs }: Group): Promise<string[][]> {
  const below = Object.entries(verbs).map(async ([name, entry]) => {
    const node = await loaded(entry);
    return isGroup(node) ? (await pathsBelow(node)).map((path) => [name, ...path]) : [];
  });
  return [...Object.keys(verbs).map((name) => [name]), ...(await Promise.all(below)).flat()];
}

async function commandsMeant(group: Group, here: string[], [typed = '', next]: string[]): Promise<string[][]> {
  if (/^#?\d+$/.test(typed)) return [[...('show' in group.verbs ? here : ['orders']), 'show', typed]];
  const word = typed.toLowerCase();
  const beside = meantAmong(word, Object.keys(group.verbs));
  const paths = await pathsBelow(root);
  const exact = paths.filter((path) => path.at(-1) === word);
  const isNearby = (path: string[]): boolean => here.every((part, index) => path[index] === part);
  // `planner export` is nearer to `exports` than to a verb of that name, but `planner release` is no typo.
  if (beside && (here.length > 0 || beside.startsWith(word) || exact.length === 0)) return [[...here, beside]];

  const name = meantAmong(word, [...new Set(paths.flatMap((path) => path.slice(-1)))]);
  const named = paths.filter((path) => path.at(-1) === name);
  const noun = next && nearest(next, Object.keys(root.verbs));
  const likeliest = [
    named.filter((path) => path[0] === noun),
    named.filter(isNearby),
    // Another group's verb is about other records.
    named.filter((path) => path.length === 1),
  ];
  return likeliest.find((found) => found.length > 0) ?? [];
}

const asking = (meant: string[]): string =>
  meant.length > 0 ? ` Did you mean ${anyOf(meant.slice(0, mostSuggestions))}?` : '';

/** For `words` that begin with no command of the group at `here`. */
export async function suggestCommand(group: Group, here: string[], words: string[]): Promise<string> {
  return asking((await commandsMeant(group, here, words)).map((path) => `"planner ${path.join(' ')}"`));
}

/** An unknown flag is more often a part of a longer one than a typo: --note for --order-note. */
export function suggestFlag(typed: string, flags: string[]): string {
  const word = typed.replace(/^-+/, '');
  const names = flags.map((flag) => flag.slice(2));
  const longer = names.includes(word) ? [word] : names.filter((name) => `-${name}-`.includes(`-${word}-`));
  const meant = longer.length > 0 ? longer : [nearest(word, names) ?? []].flat();
  return asking(meant.map((name) => `--${name}`));
}
