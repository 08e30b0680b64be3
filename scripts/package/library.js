import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { compact } from '../bundle/chunks.js';
import { declarationsOf } from './declarations.js';

/** dist/library: one module and one file of types, which need no other package. */
export async function buildLibrary(root) {
  const entry = join(root, 'src/library/index.ts');
  await build({
    input: entry,
    platform: 'node',
    transform: { target: 'node20' },
    output: { file: join(root, 'dist/library/index.mjs'), codeSplitting: false, ...compact },
  });
  writeFileSync(join(root, 'dist/library/index.d.mts'), declarationsOf(entry, join(root, 'tsconfig.json')));
}
