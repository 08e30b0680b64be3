import type { Sources } from './source.ts';

/** A file's name without what does not count: letter case, the ending, and a browser's ` (1)`. */
function stem(fileName: string): string {
  return fileName
    .toLowerCase()
    .replace(/\.[a-z\d]+$/, '')
    .replace(/\s*\(\d+\)$/, '')
    .replace(/\s+/g, ' ');
}

/** The key of the source that a file is named after. */
export function sourceNamed(fileName: string, sources: Sources): string | undefined {
  return Object.entries(sources).find(([, source]) => source.anyName || stem(source.fileName) === stem(fileName))?.[0];
}

export function expectedNames(sources: Sources): string[] {
  return Object.values(sources).map(({ fileName }) => `"${fileName}"`);
}
