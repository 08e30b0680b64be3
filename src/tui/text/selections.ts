import { counted } from '../../domain/text.ts';
import { firstFew, joinText } from '../../resources/view.ts';

/** A sentence names no more of a selection, and no command is shown for a larger one. */
export const mostNamed = 30;

export const namesText = (names: (string | number)[]): string => firstFew(names, mostNamed);

/** "3 rooms disabled, 1 failed, 2 not tried" */
export function outcomeText(
  { changed, failed, untried }: Record<'changed' | 'failed' | 'untried', number>,
  noun: [string, string],
  done: string,
): string {
  return joinText(
    ', ',
    `${counted(changed, ...noun)} ${done}`,
    failed > 0 && counted(failed, 'failed', 'failed'),
    untried > 0 && counted(untried, 'not tried', 'not tried'),
  );
}
