// The code cache suits one version of Node.js and would triple the package, so it is made where that is installed.
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cacheFileOf, codeCache } from '../bundle/code-cache.js';

const chunks = fileURLToPath(new URL('../../dist/chunks', import.meta.url));

try {
  for (const name of existsSync(chunks) ? readdirSync(chunks) : []) {
    const cacheFile = cacheFileOf(join(chunks, name));
    if (!name.endsWith('.pack') || existsSync(cacheFile)) continue;
    writeFileSync(`${cacheFile}.part`, codeCache(readFileSync(join(chunks, name))));
    renameSync(`${cacheFile}.part`, cacheFile);
  }
} catch (error) {
  console.error(`planner works, but will start more slowly: ${error.message}`);
}
