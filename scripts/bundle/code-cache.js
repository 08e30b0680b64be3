import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

/** Where loader.cjs looks for the caches that suit the Node.js it runs on. */
export const cacheFolder = `${process.platform}-${process.arch}-${process.versions.v8}`;

/** V8's bytecode for every function of a chunk, so that no command parses or compiles it. */
export function codeCache(source, filename) {
  setFlagsFromString('--no-lazy');
  const script = new Script(source, { filename });
  // A cache is stamped with the flags in force, and is refused under any others.
  setFlagsFromString('--lazy');
  return script.createCachedData();
}
