#!/usr/bin/env node
// Not imported: the ES module view of node:fs loads all of it, which start-up would feel.
const { existsSync } = process.getBuiltinModule('node:fs');

if (!existsSync(new URL('../dist/main.js', import.meta.url))) {
  await import('../scripts/install.js');
  await import('../scripts/build.js');
}
await import('../dist/main.js');
