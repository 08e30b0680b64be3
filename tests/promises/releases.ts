import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

const folder = fileURLToPath(new URL('../../fixtures/formats', import.meta.url));

/** What scripts/fixtures.js kept of each release. */
export const releases = readdirSync(folder).map((version) => ({
  version,
  pathOf: (name) => join(folder, version, name),
  read(name) {
    const bytes = readFileSync(join(folder, version, name));
    return name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
  },
}));
