// What the build changes in other people's code, so that it can be bundled or loads sooner.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Where `library` imports a name that matches, it gets the file of this folder. */
function standIn(library, names, file) {
  const handler = (_, importer) =>
    importer.replaceAll('\\', '/').includes(`node_modules/${library}/`)
      ? fileURLToPath(new URL(file, import.meta.url))
      : null;
  return { name: file, resolveId: { filter: { id: names }, handler } };
}

function rewritten(paths, sourceOf) {
  return { name: paths.source, load: { filter: { id: paths }, handler: sourceOf } };
}

const read = (path) => readFileSync(path, 'utf8');

export const libraryChanges = [
  standIn('ink', /^yoga-layout$/, 'yoga.js'),
  standIn('ink', /^(\.\/(output|wrap-text)\.js|widest-line|wrap-ansi)$/, 'ink-layout.js'),
  // Ink awaits React's developer tools at its top level, which a CommonJS chunk cannot do.
  rewritten(/node_modules.ink.build.reconciler\.js$/, (path) => read(path).replaceAll('isDev()', 'false')),
  standIn('better-sqlite3', /^bindings$/, 'sqlite-addon.cjs'),
  // commander loads it for commands that are programs of their own, and planner has none.
  standIn('commander', /^node:child_process$/, 'empty.js'),
  // ssh2 has the same ciphers without its native parts, and needs its own folder only for Windows' Pageant.
  standIn('ssh2', /^cpu-features$|\/sshcrypto\.node$/, 'absent.cjs'),
  rewritten(/node_modules.ssh2.*\W(agent|poly1305)\.js$/, (path) => read(path).replaceAll('__dirname', '"."')),
  // For Node, fontkit's unicode-properties reads a table from beside its source. For browsers it holds the same one.
  rewritten(/unicode-properties.binaryTrie\.node\.js$/, (path) => read(path.replace(/node\.js$/, 'browser.js'))),
];
