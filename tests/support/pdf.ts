import { execFileSync, spawnSync } from 'node:child_process';

/** Why the tests that read a PDF cannot run, if that is so. */
export const noPoppler = spawnSync('pdftotext', ['-v']).error && 'pdftotext is missing: install poppler-utils.';

const pdftotext = (bytes, ...options) =>
  execFileSync('pdftotext', [...options, '-', '-'], { input: bytes, encoding: 'utf8' });

/** The text of each page as poppler reads it, with single spaces for all white space. */
export function pagesOf(bytes) {
  const pages = pdftotext(bytes, '-raw').split('\f').slice(0, -1);
  return pages.map((page) => page.replace(/\s+/g, ' '));
}

export const pdfText = (bytes) => pagesOf(bytes).join(' ');

/** Each word, with the box in points where it is drawn. */
export function wordsIn(bytes) {
  const found = pdftotext(bytes, '-bbox').matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g);
  return Array.from(found, ([, left, top, right, bottom, text]) => ({
    text,
    left: Number(left),
    top: Number(top),
    right: Number(right),
    bottom: Number(bottom),
  }));
}
