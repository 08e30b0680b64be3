import { type ImportKind, sourcesOf } from '../../domain/imports/kinds.ts';
import { columnsText } from '../../resources/imports.ts';

const rules =
  'A file may be xlsx, CSV or tab text. One rejected row means that nothing is written, and a record that the file lacks is left alone. --dry-run shows each field that would change.';

/** The help of an import: its files and columns, from their declaration. */
export function descriptionOf(kind: ImportKind): string {
  const files = Object.values(sourcesOf(kind)).map(columnsText);
  return [...files, '', rules].join('\n');
}
