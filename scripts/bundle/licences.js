import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The bundle carries other people's code, so it carries their terms. */
export function licences(inputs) {
  const folders = inputs.flatMap((path) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(path)?.[0] ?? []);
  const terms = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[sc]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
  });
  return terms.join(`\n${'-'.repeat(80)}\n`);
}
