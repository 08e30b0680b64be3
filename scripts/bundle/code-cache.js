import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { packed, unpacked } from './pack.js';

/** Where loader.cjs looks for the cache that suits the Node.js it runs on. */
export const cacheFileOf = (packFile) => `${packFile}.${process.platform}-${process.arch}-${process.versions.v8}.cache`;

function bytecodeOf(chunk) {
  const source = chunk.toString('latin1');
  setFlagsFromString('--no-lazy');
  const script = new Script(source, { filename: source.slice(source.lastIndexOf('=') + 1) });
  // A cache is stamped with the flags in force, and is refused under any others.
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

/** A pack of V8's bytecode for every function of a pack of chunks, so that no command parses or compiles them. */
export const codeCache = (pack) => packed(unpacked(pack).map(bytecodeOf));
