import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { forNode } from '../bundle/chunks.js';
import { declarationsOf } from './declarations.js';

/** dist/library: one module and one file of types, which need no other package. */
export async function buildLibrary(root) {
  const entry = join(root, 'src/library/index.ts');
  await build({
    entryPoints: [entry],
    outfile: join(root, 'dist/library/index.mjs'),
    bundle: true,
    ...forNode,
    // undici is CommonJS, and requires Node's own modules.
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
    logLevel: 'warning',
  });
  writeFileSync(join(root, 'dist/library/index.d.mts'), declarationsOf(entry, join(root, 'tsconfig.json')));
}
