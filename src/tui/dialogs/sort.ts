import type { Sort } from '../../api/paging.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { type Choice, choiceDialog } from './choice.ts';

interface Sorting<Field extends string> {
  labels: Record<Field, string>;
  current: Sort<Field>;
  /** These start with the highest. */
  descending?: Field[];
  take(sort: Sort<Field>): Promise<void>;
}

export function sortDialog<Field extends string>(
  shell: Shell,
  { labels, current: sort, descending, take }: Sorting<Field>,
): Dialog {
  const choices = (Object.keys(labels) as Field[]).map((field): Choice => {
    const current = field === sort.field;
    const ascends = current ? sort.dir === 'desc' : !descending?.includes(field);
    return {
      label: labels[field],
      note: current ? `${sort.dir === 'asc' ? '↑ ascending' : '↓ descending'}; Enter reverses it` : undefined,
      current,
      take: () => take({ field, dir: ascends ? 'asc' : 'desc' }),
    };
  });
  return choiceDialog(shell, 'Sort by', choices, { seeks: true });
}
