import { type ImportKind, importKinds } from '../../domain/imports/kinds.ts';
import { customerImportOptions, orderImportOptions } from '../../domain/imports/options.ts';
import { kebabCase } from '../../domain/text.ts';
import { keyOf } from '../keys.ts';

const optionLabels = new Map(
  Object.entries({ ...customerImportOptions, ...orderImportOptions }).map(([key, { label }]) => [
    kebabCase(key),
    label,
  ]),
);

/** The service names the mend by its flag. Here that is a field of the form, or a key. */
export function withoutFlags(text: string): string {
  return text
    .replace('--rejects DIR', `The key ${keyOf('saveRejects')}`)
    .replace(/--([a-z-]+)/g, (flag, name: string) =>
      optionLabels.has(name) ? `the option "${optionLabels.get(name)}"` : flag,
    );
}

export function kindText(kind: ImportKind): string {
  return kind === 'catalogue' ? 'the catalogue' : importKinds[kind].noun[1];
}
