// Becomes dist/main.js. It stands in for Node's own loaders, which cannot use a code cache made at build time, and
// whose cost for each file adds up to more than a short command's work.
const { openSync, readSync } = require('node:fs');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

/** Gives a part of a pack (pack.js) by its place. The file stays open, so a running service outlives a new build. */
function openPack(path) {
  const file = openSync(path);
  function read(start, end) {
    const bytes = Buffer.allocUnsafeSlow(end - start);
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
  }
  const places = read(0, read(0, 4).readUInt32LE());
  return (index) => read(places.readUInt32LE(4 * index), places.readUInt32LE(4 * index + 4));
}

function openCache(packFile) {
  try {
    // V8 refuses the cache of another version, but does not notice that of another platform.
    return openPack(`${packFile}.${process.platform}-${process.arch}-${process.versions.v8}.cache`);
  } catch {
    return () => undefined;
  }
}

const packFile = `${__dirname}/chunks/PACK_NAME`;
const [sourceOf, cacheOf] = [openPack(packFile), openCache(packFile)];
const mainUrl = pathToFileURL(__filename).href;
const loaded = new Map();

function requireChunk(index) {
  if (loaded.has(index)) return loaded.get(index);
  const script = new Script(sourceOf(index).toString('latin1'), { cachedData: cacheOf(index) });
  const exported = {};
  // As in Node, chunks may require each other, and one that failed is not kept.
  loaded.set(index, exported);
  try {
    script.runInThisContext()(exported, require, requireChunk, mainUrl);
  } catch (error) {
    loaded.delete(index);
    throw error;
  }
  return exported;
}

requireChunk(0);
