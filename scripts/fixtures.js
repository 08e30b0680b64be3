// Writes fixtures/formats/VERSION, which later releases are tested against. docs/formats.md says when to run it.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { register } from 'tsx/esm/api';

register();
const { appVersion } = await import('../src/build-info.ts');
const root = fileURLToPath(new URL('..', import.meta.url));
const folder = `fixtures/formats/${appVersion}`;

if (spawnSync('git', ['tag', '--list', `v${appVersion}`], { cwd: root }).stdout?.length > 0) {
  console.error(`Version ${appVersion} is released, so ${folder} stays as it is. Raise the version in package.json.`);
  process.exit(1);
}
await (await import('./fixtures/release.js')).writeRelease(join(root, folder));
console.log(`Wrote ${folder}.`);
