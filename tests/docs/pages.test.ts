import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { anchorOf } from '../../scripts/reference/markdown.js';
import { referencePages } from '../../scripts/reference/pages.js';
import { checkout, pageOf, pages } from './manual.ts';

const pageAt = (path) => pages.find((page) => page.path === path);

function linksOf({ path, prose }) {
  return [...prose.replace(/`[^`\n]*`/g, '').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(
    ([, file, anchor]) => ({
      file: file ? posix.join(posix.dirname(path), file) : path,
      anchor,
    }),
  );
}

const anchorsOf = ({ prose }) => [...prose.matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));

function brokenLinks(page) {
  const anchors = new Map(pages.map((each) => [each.path, anchorsOf(each)]));
  return linksOf(page)
    .filter(({ file, anchor }) => (anchor ? !anchors.get(file)?.includes(anchor) : !existsSync(join(checkout, file))))
    .map(({ file, anchor }) => `${page.path} -> ${file}#${anchor}`);
}

test('the command and key references are not stale', async () => {
  for (const [path, text] of Object.entries(await referencePages()))
    expect(pageAt(path).text === text, `${path} is stale. Run "npm run docs".`).toBe(true);
});

test('every link leads to a file, and to a heading that it has', () => {
  expect(pages.flatMap(brokenLinks)).toEqual([]);
  expect(brokenLinks(pageOf('docs/x.md', '[a](lost.md) [b](doses.md#lost) [c](doses.md#basis)'))).toHaveLength(2);
});

test('the README links to every page', () => {
  const linked = ['README.md', ...linksOf(pageAt('README.md')).map(({ file }) => file)];
  expect(pages.map(({ path }) => path).filter((path) => !linked.includes(path))).toEqual([]);
});

test('every source file that a page names is there', () => {
  const named = pages.flatMap(({ prose }) => prose.match(/(?<=`)(src|tests|scripts|\.ci)\/[a-z\d./-]+(?=`)/g) ?? []);
  expect(named).not.toEqual([]);
  expect(named.filter((path) => !existsSync(join(checkout, path)))).toEqual([]);
});
