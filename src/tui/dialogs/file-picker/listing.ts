import { readdirSync, type Stats, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileError } from '../../../files/file-errors.ts';
import { ranked } from '../../text/match.ts';
import { errorText } from '../../text/messages.ts';

export interface Entry {
  label: string;
  /** Absolute. */
  path: string;
  /** A `folder` is opened, and the `whole` of the open one is taken as a file is. */
  kind: 'up' | 'whole' | 'folder' | 'file';
}

export interface Listing {
  folder: string;
  entries: Entry[];
  failure?: string;
}

export interface Offered {
  /** As in `.pdf`. By default, every file. */
  extensions?: readonly string[];
  /** A folder may be taken too. */
  folders?: boolean;
}

/** As `distance` counts: the name holds what was typed. */
const holdsIt = 4;

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** As short as a command in the same folder could name it. */
export function shortPath(path: string): string {
  const near = relative('.', path);
  return near.startsWith('..') || near.startsWith('-') || isAbsolute(near) ? path : near || '.';
}

/** A file that is dropped on a terminal arrives in quotes, or with its spaces escaped. */
export function typedPath(typed: string): { folder: string; name: string } {
  const bare = /^(['"])(.*)\1\s*$/.exec(typed)?.[2] ?? (sep === '/' ? typed.replace(/\\(.)/g, '$1').trim() : typed);
  const path = bare.replace(/^~(?=[/\\])/, () => homedir());
  const end = Math.max(path.lastIndexOf('/'), path.lastIndexOf(sep)) + 1;
  return { folder: path.slice(0, end), name: path.slice(end) };
}

function entriesIn(folder: string, { extensions }: Offered, withHidden: boolean): Entry[] {
  const byName = new Intl.Collator('en', { numeric: true }).compare;
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => withHidden || !/^(\.|~\$)/.test(name))
    .flatMap((found): Entry[] => {
      const { name } = found;
      const path = join(folder, name);
      if ((found.isSymbolicLink() ? statOf(path) : found)?.isDirectory()) {
        return [{ label: name + sep, path, kind: 'folder' }];
      }
      const isOffered = extensions?.some((extension) => name.toLowerCase().endsWith(extension)) ?? true;
      return isOffered ? [{ label: name, path, kind: 'file' }] : [];
    })
    .sort((a, b) => Number(a.kind === 'file') - Number(b.kind === 'file') || byName(a.label, b.label));
}

/** What `typed` finds from the folder `from`. It may be a part of a name, or a path that ends in one. */
export function listingOf(from: string, typed: string, offered: Offered): Listing {
  const { name, folder: lead } = typedPath(typed);
  const folder = resolve(from, lead);
  const up: Entry[] = dirname(folder) === folder ? [] : [{ label: `..${sep}`, path: dirname(folder), kind: 'up' }];
  try {
    const found = entriesIn(folder, offered, /^(\.|~\$)/.test(name));
    if (name === '..') return { folder, entries: up };
    const whole: Entry[] = offered.folders ? [{ label: 'This whole folder', path: folder, kind: 'whole' }] : [];
    if (!name) return { folder, entries: [...up, ...whole, ...found] };
    const isIt = (entry: Entry): number => Number(entry.path === join(folder, name));
    return { folder, entries: ranked(name, found, ({ label }) => [label], holdsIt).sort((a, b) => isIt(b) - isIt(a)) };
  } catch (error) {
    return { folder, entries: [], failure: errorText(fileError(error, 'read', folder)) };
  }
}
