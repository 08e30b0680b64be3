// Builds dist/, whose main.js runs planner. `--out DIR` builds elsewhere.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from './bundle/chunks.js';
import { cacheFileOf, codeCache } from './bundle/code-cache.js';
import { licences } from './bundle/licences.js';
import { packed } from './bundle/pack.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const outFlag = process.argv[1] === fileURLToPath(import.meta.url) ? process.argv.indexOf('--out') : -1;
const out = outFlag > 0 ? resolve(process.argv[outFlag + 1]) : join(root, 'dist');

const { chunks, inputs } = await bundle(root);
const pack = packed(chunks);
// V8 would take the cache of other code that is as long, so the name tells builds apart.
const packName = `${createHash('sha256').update(pack).digest('hex').slice(0, 12)}.pack`;
const packFile = join(out, 'chunks', packName);
const loader = readFileSync(new URL('bundle/loader.cjs', import.meta.url), 'utf8');
const fontPackage = join(root, 'node_modules/@expo-google-fonts/m-plus-rounded-1c');
const font = 'MPLUSRounded1c_400Regular.ttf';

// main.js is replaced last and the old chunks go after it, so that dist/ works at every moment.
const files = new Map([
  [packFile, pack],
  [cacheFileOf(packFile), codeCache(pack)],
  [join(out, 'fonts', font), readFileSync(join(fontPackage, '400Regular', font))],
  [join(out, 'fonts', 'LICENSE.txt'), readFileSync(join(fontPackage, 'LICENSE_FONT'))],
  [join(out, 'THIRD-PARTY-LICENSES.txt'), licences(inputs)],
  [join(out, 'package.json'), '{ "type": "commonjs" }\n'],
  [join(out, 'main.js'), loader.replace('PACK_NAME', packName)],
]);
for (const [path, contents] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}.part`, contents);
  renameSync(`${path}.${process.pid}.part`, path);
}
for (const name of readdirSync(join(out, 'chunks'))) {
  const path = join(out, 'chunks', name);
  // Another build may be writing beside this one.
  if (!files.has(path) && !name.endsWith('.part')) rmSync(path, { force: true, recursive: true });
}
