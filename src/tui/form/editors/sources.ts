import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { PlannerError, systemCode } from '../../../domain/errors.ts';
import { type Candidate, candidates } from '../../../resources/pickers.ts';
import { ranked } from '../../text/match.ts';
import { choiceOf, isCandidate, kindOf } from '../fields.ts';
import type { Port } from './editor.ts';

export interface Option {
  label: string;
  value: unknown;
  /** Taking it types this, and the list stays open: a folder. */
  leadsTo?: string;
}

/** Where a picker's list comes from. */
export interface Source {
  options(text: string): Promise<Option[]>;
  /** Equal for two values that mean the same. */
  identity(value: unknown): string;
  /** Text that matches nothing is still a value, for the service to judge. */
  takesText?: boolean;
  hint: string;
}

function choiceSource({ field }: Port): Source {
  return {
    hint: 'Type to narrow the choices; Space lists them.',
    identity: (value) => choiceOf(field(), value),
    async options(text) {
      const { choices = [], labels } = field();
      const all = choices.map((value) => ({ value, label: labels?.[value] ?? value }));
      return ranked(text, all, ({ value, label }) => [value, label], 4);
    },
  };
}

function referenceSource({ shell, field, known }: Port): Source {
  const find = (text: string): Promise<Candidate[]> | undefined => {
    const { pick, refersTo } = field();
    return pick?.(text) ?? (refersTo && candidates(shell.place.api, refersTo, text, known()));
  };
  return {
    hint: 'Type to search; Space lists.',
    takesText: !field().pick,
    identity: (value) => JSON.stringify(isCandidate(value) ? value.reference : value),
    async options(text) {
      const found = ranked(text, (await find(text.trim())) ?? [], ({ label, word }) => [label, word ?? label], 6);
      return found.map((value) => ({ value, label: value.label }));
    },
  };
}

function fileSource({ field }: Port): Source {
  const isOffered = (name: string): boolean =>
    field().extensions?.some((extension) => name.toLowerCase().endsWith(extension)) ?? true;
  return {
    hint: 'Type or paste a path; Space lists this folder.',
    identity: String,
    async options(text) {
      // A file that is dropped on a terminal arrives in quotes.
      const path = text.replace(/^(['"])(.*)\1\s*$/, '$2').replace(/^~(?=[/\\])/, () => homedir());
      const folder = path.slice(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf(sep)) + 1);
      const name = path.slice(folder.length);
      const entries = await readdir(folder || '.', { withFileTypes: true }).catch((error: unknown) => {
        throw new PlannerError('not_found', `Cannot read the folder ${folder}: ${systemCode(error)}.`);
      });
      const options = entries
        .filter(
          (entry) => (entry.isDirectory() || isOffered(entry.name)) && (name.startsWith('.') || entry.name[0] !== '.'),
        )
        .sort((a, b) => Number(a.isDirectory()) - Number(b.isDirectory()) || a.name.localeCompare(b.name))
        .map((entry): Option => {
          const value = folder + entry.name;
          return entry.isDirectory()
            ? { label: entry.name + sep, value, leadsTo: value + sep }
            : { label: entry.name, value };
        });
      const up = { label: `..${sep}`, value: '..', leadsTo: join(folder, '..', sep) };
      return ranked(name, [...options, up], ({ label }) => [label], 4);
    },
  };
}

export function sourceOf(port: Port): Source {
  const kind = kindOf(port.field());
  return (kind === 'file' ? fileSource : kind === 'choice' ? choiceSource : referenceSource)(port);
}
