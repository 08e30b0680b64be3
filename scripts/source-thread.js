// A worker thread when planner runs from its TypeScript source, as in the tests. Bundling it on the spot is many
// times quicker than a loader of TypeScript.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { build, stop } from 'esbuild';

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('../src/service/threads/main.ts', import.meta.url))],
  bundle: true,
  packages: 'external',
  platform: 'node',
  supported: { 'dynamic-import': false },
  write: false,
  logLevel: 'error',
});
await stop();
const module = { exports: {} };
compileFunction(outputFiles[0].text, ['module', 'require'])(module, createRequire(import.meta.url));
await module.exports.threadMain();
