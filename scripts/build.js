// Bundles src/main.ts into dist/, split so that a command loads only its own code. `--out DIR` builds elsewhere.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const outFlag = process.argv[1] === fileURLToPath(import.meta.url) ? process.argv.indexOf('--out') : -1;
const out = outFlag > 0 ? resolve(process.argv[outFlag + 1]) : join(root, 'dist');

const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: ['src/main.ts'],
  outdir: out,
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: 'none',
  external: ['better-sqlite3', 'pg-native'],
  alias: { 'react-devtools-core': './scripts/no-devtools.js' },
  define: { 'process.env.NODE_ENV': '"production"', BUILD_DATE: JSON.stringify(new Date().toISOString()) },
  // Bundled CommonJS libraries still call `require` for Node's own modules.
  banner: { js: 'const require=process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  metafile: true,
  write: false,
  logLevel: 'warning',
});

/** The bundle carries other people's code, so it carries their terms. */
function licences() {
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
    const file = readdirSync(join(root, folder)).find((each) => /^licen[sc]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(root, folder, file), 'utf8') : ''}`;
  });
}

// The entry is replaced last and the old chunks go after it, so that dist/ works at every moment.
const files = [
  { path: join(out, 'THIRD-PARTY-LICENSES.txt'), contents: licences().join(`\n${'-'.repeat(80)}\n`) },
  ...outputFiles.toSorted((a, b) => Number(a.path.endsWith('main.js')) - Number(b.path.endsWith('main.js'))),
];
for (const { path, contents } of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, contents);
  renameSync(`${path}.${process.pid}`, path);
}
const chunks = join(out, 'chunks');
const current = new Set(files.map(({ path }) => relative(chunks, path)));
for (const name of existsSync(chunks) ? readdirSync(chunks) : []) {
  if (name.endsWith('.js') && !current.has(name)) rmSync(join(chunks, name), { force: true });
}
