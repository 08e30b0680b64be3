// `npm run docs`: writes the pages of the manual that are made from the source.
import { writeFileSync } from 'node:fs';
import { register } from 'tsx/esm/api';

register();
const { referencePages } = await import('./reference/pages.js');
for (const [path, text] of Object.entries(await referencePages())) {
  writeFileSync(new URL(`../${path}`, import.meta.url), text);
  console.log(`Wrote ${path}`);
}
