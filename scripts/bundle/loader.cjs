// Becomes dist/main.js. It stands in for Node's own loaders, which cannot use a code cache made at build time, and
// whose cost for each file adds up to more than a short command's work.
const { readFileSync } = require('node:fs');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

// V8 refuses the cache of another version, but does not notice that of another platform.
const cacheFolder = `${__dirname}/chunks/${process.platform}-${process.arch}-${process.versions.v8}`;
const mainUrl = pathToFileURL(__filename).href;
const loaded = new Map();

function cacheOf(name) {
  try {
    return readFileSync(`${cacheFolder}/${name}.cache`);
  } catch {
    return undefined;
  }
}

function requireChunk(specifier) {
  if (!specifier.startsWith('./')) return require(specifier);
  let chunk = loaded.get(specifier);
  if (!chunk) {
    const name = specifier.slice(2);
    const filename = `${__dirname}/chunks/${name}`;
    const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData: cacheOf(name) });
    chunk = { exports: {} };
    script.runInThisContext()(chunk, requireChunk, importChunk, mainUrl);
    loaded.set(specifier, chunk);
  }
  return chunk.exports;
}

async function importChunk(specifier) {
  return requireChunk(specifier);
}

requireChunk(ENTRY);
