// The code caches suit one version of Node.js and would triple the package, so they are made where it is installed.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cacheFolder, codeCache } from '../bundle/code-cache.js';

const chunks = fileURLToPath(new URL('../../dist/chunks', import.meta.url));
const caches = join(chunks, cacheFolder);

try {
  if (existsSync(chunks) && !existsSync(caches)) {
    mkdirSync(caches);
    for (const name of readdirSync(chunks).filter((each) => each.endsWith('.js')))
      writeFileSync(join(caches, `${name}.cache`), codeCache(readFileSync(join(chunks, name), 'latin1'), name));
  }
} catch (error) {
  console.error(`planner works, but will start more slowly: ${error.message}`);
}
