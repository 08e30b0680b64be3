// Bundles the source, split so that a command loads only its own code, into chunks that loader.cjs can run.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, transform } from 'esbuild';
import { buildId } from './build-id.js';

const beside = (file) => fileURLToPath(new URL(file, import.meta.url));

const libraryChanges = {
  name: 'library-changes',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^yoga-layout$/ }, () => ({ path: beside('yoga.js') }));
    onResolve({ filter: /^(\.\/(output|wrap-text)\.js|widest-line|wrap-ansi)$/ }, ({ importer }) =>
      /node_modules[\\/]ink[\\/]/.test(importer) ? { path: beside('ink-layout.js') } : undefined,
    );
    // commander loads it for commands that are programs of their own, and planner has none.
    onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      /node_modules[\\/]commander[\\/]/.test(importer) ? { path: beside('empty.js') } : undefined,
    );
    // ssh2 has the same ciphers without its native parts, and needs its own folder only for Windows' Pageant.
    onResolve({ filter: /^cpu-features$|\/sshcrypto\.node$/ }, () => ({ path: beside('absent.cjs') }));
    onLoad({ filter: /node_modules[\\/]ssh2[\\/].*[\\/](agent|poly1305)\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('__dirname', '"."'),
    }));
    // For Node, fontkit's unicode-properties reads a table from beside its source. For browsers it holds the same one.
    onLoad({ filter: /unicode-properties[\\/]binaryTrie\.node\.js$/ }, ({ path }) => ({
      contents: readFileSync(path.replace(/node\.js$/, 'browser.js'), 'utf8'),
    }));
    // Ink awaits React's developer tools at its top level, which a CommonJS chunk cannot do.
    onLoad({ filter: /node_modules[\\/]ink[\\/]build[\\/]reconciler\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('isDev()', 'false'),
    }));
  },
};

/** esbuild splits only ES modules, so each is turned into a CommonJS function afterwards. */
async function asFunction(source) {
  const { code } = await transform(source.replace(/\bimport\((?="\.\/)/g, 'importChunk('), {
    format: 'cjs',
    target: 'node20',
    supported: { 'dynamic-import': false },
    minifyWhitespace: true,
  });
  // ASCII is the quickest to decode, and takes V8 one byte a character. esbuild escapes all but regular expressions.
  const ascii = code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `(function(module,require,importChunk,mainUrl){"use strict";${ascii}})`;
}

export const forNode = {
  format: 'esm',
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: 'none',
};

export async function bundle(root) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['src/main.ts'],
    outdir: 'chunks',
    entryNames: '[name]-[hash]',
    bundle: true,
    splitting: true,
    ...forNode,
    external: ['better-sqlite3', 'cpu-features', 'pg-native'],
    plugins: [libraryChanges],
    define: {
      'process.env.NODE_ENV': '"production"',
      'import.meta.url': 'mainUrl',
      BUILD_DATE: JSON.stringify(new Date().toISOString()),
      BUILD_ID: JSON.stringify(buildId(root)),
    },
    metafile: true,
    write: false,
    logLevel: 'warning',
  });
  const [entry] = Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === 'src/main.ts');
  const chunks = outputFiles.map(async ({ path, text }) => ({ name: basename(path), source: await asFunction(text) }));
  return { entry: basename(entry), chunks: await Promise.all(chunks), inputs: Object.keys(metafile.inputs) };
}
