import { access, constants, readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Upload } from '../api/route.ts';
import { PlannerError } from '../domain/errors.ts';
import { expectedNames, sourceNamed } from '../domain/imports/file-names.ts';
import { type ImportKind, sourcesOf, takesMany } from '../domain/imports/kinds.ts';
import type { ImportOptions } from '../domain/imports/options.ts';
import { headersOfEach, type Sources } from '../domain/imports/source.ts';
import { anyOf } from '../domain/text.ts';
import { fileError } from '../files/file-errors.ts';
import { identifyTable } from '../sheets/identify.ts';
import { readHead } from '../sheets/sniff.ts';

type Warn = (text: string) => void;

const unreadable = (path: string) => (error: unknown) => Promise.reject(fileError(error, 'read', path));

/** Refuses here what could not be sent: a path that is missing, a folder, a pipe, empty or too large. */
export async function sheetUploadOf(path: string): Promise<Upload> {
  await access(path, constants.R_OK).catch(unreadable(path));
  await readHead({ name: path, path }).catch(unreadable(path));
  return { name: basename(path), path };
}

/** The files that are named, and those of each named folder that belong to the import. */
export async function sheetUploadsOf(
  kind: ImportKind,
  paths: string[],
  options: ImportOptions,
  warn: Warn,
): Promise<Upload[]> {
  if (!takesMany(kind)) return Promise.all(paths.map(sheetUploadOf));
  const uploads: Upload[] = [];
  for (const path of paths) {
    const isFolder = (await stat(path).catch(unreadable(path))).isDirectory();
    for (const file of isFolder ? await filesIn(path, sourcesOf(kind), options, warn) : [path])
      uploads.push(await sheetUploadOf(file));
  }
  return uploads;
}

async function filesIn(folder: string, sources: Sources, options: ImportOptions, warn: Warn): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(unreadable(folder));
  // "~$" marks the lock file of a workbook that is open.
  const names = entries
    .filter((entry) => !entry.isDirectory() && !/^(\.|~\$)/.test(entry.name))
    .map(({ name }) => name);
  const paths: string[] = [];
  for (const name of names.sort()) {
    const file = { name, path: join(folder, name) };
    if (sourceNamed(name, sources) || (options.anyName && (await fits(file, sources, options, warn))))
      paths.push(file.path);
  }
  if (paths.length > 0) return paths;
  throw new PlannerError('invalid', `The folder ${folder} has none of this import's files.`, {
    hint: `It takes ${anyOf(expectedNames(sources))}${options.anyName ? '' : '; --any-name knows them by their columns'}.`,
  });
}

async function fits(file: Upload, sources: Sources, { sheet }: ImportOptions, warn: Warn): Promise<boolean> {
  try {
    return (await identifyTable(file, headersOfEach(sources), { sheet: sheet ?? undefined })).table !== undefined;
  } catch (error) {
    if (!(error instanceof PlannerError)) throw error;
    warn(`${error.message}, so it is ignored.`);
    return false;
  }
}
