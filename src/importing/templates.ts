import { mkdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Api } from '../api/client.ts';
import { PlannerError } from '../domain/errors.ts';
import { sourceNamed } from '../domain/imports/file-names.ts';
import { type ImportKind, sourcesOf } from '../domain/imports/kinds.ts';
import { fileError } from '../files/file-errors.ts';
import { saveFile } from '../files/save-file.ts';

interface TemplatePlan {
  /** When it is given all of the kind's files. */
  folder: string | undefined;
  files: string[];
  format: 'xlsx' | 'csv';
}

export function templatesIn(folder: string, kind: ImportKind): TemplatePlan {
  return {
    folder,
    files: Object.values(sourcesOf(kind)).map(({ fileName }) => join(folder, fileName)),
    format: 'xlsx',
  };
}

/** What a path stands for: a folder for all of the kind's templates, or one of them. */
export async function planTemplates(kind: ImportKind, out: string): Promise<TemplatePlan> {
  if (/[\\/]$/.test(out) || (await stat(out).catch(() => undefined))?.isDirectory()) return templatesIn(out, kind);
  const format = (['xlsx', 'csv'] as const).find((end) => out.toLowerCase().endsWith(`.${end}`));
  if (!format) throw new PlannerError('usage', `--out must end in .xlsx, .csv or /, and "${out}" does not.`);
  return { folder: undefined, files: [out], format };
}

export async function writeTemplates(
  api: Api,
  kind: ImportKind,
  { folder, files, format }: TemplatePlan,
  { dryRun = false } = {},
): Promise<void> {
  if (folder && dryRun) return;
  if (folder) {
    await mkdir(folder, { recursive: true }).catch((error: unknown) =>
      Promise.reject(fileError(error, 'write', folder)),
    );
  }
  for (const file of files) {
    const source = sourceNamed(basename(file), sourcesOf(kind));
    await saveFile(file, () => api.imports.template({ kind, source, format }), { dryRun });
  }
}
