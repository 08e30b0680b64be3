import { type Candidate, candidates } from '../../../resources/pickers.ts';
import { ranked } from '../../text/match.ts';
import { choiceOf, isCandidate, kindOf } from '../fields.ts';
import type { Port } from './editor.ts';

export interface Option {
  label: string;
  value: unknown;
}

/** Where a picker's list comes from. */
interface Source {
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

export function sourceOf(port: Port): Source {
  return (kindOf(port.field()) === 'choice' ? choiceSource : referenceSource)(port);
}
