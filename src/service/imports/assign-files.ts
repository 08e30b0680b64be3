import type { Upload } from '../../api/route.ts';
import { PlannerError } from '../../domain/errors.ts';
import { expectedNames, sourceNamed } from '../../domain/imports/file-names.ts';
import type { ImportOptions } from '../../domain/imports/options.ts';
import { headersOfEach, type Source, type Sources } from '../../domain/imports/source.ts';
import { anyOf } from '../../domain/text.ts';
import { identifyTable } from '../../sheets/identify.ts';

export interface AssignedFile {
  key: string;
  source: Source;
  file: Upload;
}

const refusal = (message: string, hint: string): PlannerError => new PlannerError('invalid', message, { hint });

/** The key of the source that a file is: by its name or, with `anyName`, by its columns. */
export async function sourceOfFile(
  file: Upload,
  sources: Sources,
  options: ImportOptions,
): Promise<string | undefined> {
  const named = sourceNamed(file.name, sources);
  if (!options.anyName) return named;
  const keys = Object.keys(sources);
  if (keys.length === 1) return keys[0];
  // Falling back on the name lets the refusal say which column is missing.
  return (await identifyTable(file, headersOfEach(sources), { sheet: options.sheet ?? undefined })).table ?? named;
}

/** One file for each source, in the order of the sources. */
export async function assignFiles(files: Upload[], sources: Sources, options: ImportOptions): Promise<AssignedFile[]> {
  const expected = anyOf(expectedNames(sources));
  if (files.length === 0) throw refusal('No file was given.', `Send ${expected} in a multipart field named "file".`);

  const byKey = new Map<string, Upload>();
  for (const file of files) {
    const key = await sourceOfFile(file, sources, options);
    if (!key) throw options.anyName ? unknownColumns(file, sources) : wrongName(file, expected);
    const earlier = byKey.get(key);
    if (earlier) {
      const both = `Both "${earlier.name}" and "${file.name}" stand for "${sources[key]?.fileName}".`;
      throw refusal(both, 'Keep only the one that is meant.');
    }
    byKey.set(key, file);
  }

  const missing = Object.entries(sources).filter(([key]) => !byKey.has(key));
  if (missing.length > 0 && !options.partial) {
    const names = expectedNames(Object.fromEntries(missing)).join(', ');
    throw refusal(`The import lacks ${names}.`, 'Add what is missing, or give --partial to import the rest alone.');
  }
  return Object.entries(sources).flatMap(([key, source]) => {
    const file = byKey.get(key);
    return file ? { key, source, file } : [];
  });
}

function wrongName({ name }: Upload, expected: string): PlannerError {
  return refusal(
    `Incorrect file name in uploaded list: "${name}".`,
    `Name it ${expected} (CSV will do too), or give --any-name to know it by its columns.`,
  );
}

function unknownColumns({ name }: Upload, sources: Sources): PlannerError {
  const needs = Object.values(sources).map(({ fileName, columns }) => {
    const labels = Object.values(columns).flatMap(({ mustExist, labels }) => (mustExist ? labels.slice(0, 1) : []));
    return `"${fileName}" needs ${labels.join(', ')}`;
  });
  return refusal(`${name} has the columns of none of this import's files.`, `${needs.join('; ')}.`);
}
