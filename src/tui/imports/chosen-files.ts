import type { Upload } from '../../api/route.ts';
import { sourceNamed } from '../../domain/imports/file-names.ts';
import { type ImportKind, sourcesOf, takesMany } from '../../domain/imports/kinds.ts';
import type { ImportOptions } from '../../domain/imports/options.ts';
import { counted } from '../../domain/text.ts';
import { sheetUploadsOf } from '../../importing/uploads.ts';
import { joinText, type Line } from '../../resources/view.ts';

export interface Chosen {
  files: Upload[];
  /** About the files of a folder that were passed over. */
  warnings: string[];
}

export async function chosenFiles(kind: ImportKind, paths: string[], options: ImportOptions): Promise<Chosen> {
  const warnings: string[] = [];
  const files = await sheetUploadsOf(kind, paths, options, (text) => warnings.push(text));
  return { files, warnings };
}

/** Each expected file beside what was chosen for it, then the names that fit none, and the count. */
export function fileChecks(kind: ImportKind, { files, warnings }: Chosen, { anyName, partial }: ImportOptions): Line[] {
  const sources = sourcesOf(kind);
  const named = (key: string | undefined): string[] =>
    files.map(({ name }) => name).filter((name) => sourceNamed(name, sources) === key);
  const strays = named(undefined);
  const mayLack = files.length === 0 || partial || (anyName && strays.length > 0);
  const expected = Object.entries(sources).map(([key, source]): Line => {
    const label = source.anyName ? 'Any name' : source.fileName;
    const names = named(key);
    if (names.length === 1) return { label, text: `✓ ${names[0]}`, tone: 'good' };
    if (names.length > 1) return { label, text: `✗ Keep one of ${names.join(', ')}`, tone: 'bad' };
    return mayLack ? { label, text: 'not chosen', tone: 'muted' } : { label, text: '✗ missing', tone: 'bad' };
  });
  const count = joinText(' of ', files.length, counted(expected.length, 'file'));
  return [
    ...expected,
    ...strays.map(
      (label): Line =>
        anyName
          ? { label, text: 'to be known by its columns' }
          : { label, text: '✗ Incorrect file name in uploaded list', tone: 'bad' },
    ),
    ...warnings.map((text): Line => ({ label: 'Ignored', text, tone: 'warning' })),
    ...(takesMany(kind) ? [{ label: 'Chosen', text: count }] : []),
  ];
}
