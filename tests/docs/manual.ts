import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const checkout = fileURLToPath(new URL('../..', import.meta.url));

const fence = /^ *```(\w*) *(.*)\n([\s\S]*?)^ *```$/gm;

/** A page's fenced `blocks`, each with the `mark` that follows its language, and the `prose` around them. */
export function pageOf(path, text) {
  const blocks = [...text.matchAll(fence)].map(([, language, mark, body]) => ({ language, mark, body }));
  return { path, text, blocks: blocks.filter(({ language }) => language !== 'text'), prose: text.replace(fence, '') };
}

export const pages = ['README.md', ...readdirSync(join(checkout, 'docs')).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => pageOf(path, readFileSync(join(checkout, path), 'utf8')));

/** The command reference holds the examples of `--help`, which have tests of their own. */
export const writtenPages = pages.filter(({ path }) => path !== 'docs/command-reference.md');
