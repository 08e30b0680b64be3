// Bundles the source, split so that a command loads only its own code, into chunks that loader.cjs can run.
import { build } from 'rolldown';
import { buildId } from './build-id.js';
import { libraryChanges } from './library-changes.js';

/** Names are kept, for stack traces and profiles. */
export const compact = { comments: false, minify: { compress: true, mangle: false } };

/** A chunk requires another by its place in the pack. Its own name is only for stack traces. */
function asFunction({ code, fileName }, files) {
  const linked = code.replace(/\brequire\("\.\/([^"]+)"\)/g, (_, file) => {
    if (!files.includes(file)) throw new Error(`The bundle requires ${file}, which is none of its chunks.`);
    return `requireChunk(${files.indexOf(file)})`;
  });
  // ASCII is the quickest to decode, and takes V8 one byte a character.
  const ascii = linked.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `(function(exports,require,requireChunk,mainUrl){"use strict";${ascii}\n})//# sourceURL=${fileName}`;
}

/** The first chunk is the entry. `inputs` are the files that went into them. */
export async function bundle(root) {
  const { output } = await build({
    cwd: root,
    input: 'src/main.ts',
    platform: 'node',
    external: [/better_sqlite3\.node$/, 'pg-native'],
    plugins: libraryChanges,
    transform: {
      target: 'node20',
      define: {
        'process.env.NODE_ENV': '"production"',
        'import.meta.url': 'mainUrl',
        BUILD_DATE: JSON.stringify(new Date().toISOString()),
        BUILD_ID: JSON.stringify(buildId(root)),
      },
    },
    output: { format: 'cjs', chunkFileNames: '[name].js', dynamicImportInCjs: false, ...compact },
    write: false,
  });
  const files = output.map(({ fileName }) => fileName);
  return {
    chunks: output.map((chunk) => Buffer.from(asFunction(chunk, files))),
    inputs: output.flatMap(({ moduleIds }) => moduleIds),
  };
}
