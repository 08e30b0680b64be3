import { commandReference } from './commands.js';
import { keyReference } from './keys.js';

const notice = '<!-- `npm run docs` writes this page. Change the source, not the page. -->';

/** The text of each generated page, by its path. */
export async function referencePages() {
  const page = (blocks) => `${[notice, ...blocks].filter(Boolean).join('\n\n')}\n`;
  return { 'docs/command-reference.md': page(await commandReference()), 'docs/keys.md': page(keyReference()) };
}
