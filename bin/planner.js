#!/usr/bin/env node
// CommonJS, because starting Node's loader of ES modules takes longer than `planner --help` does.
const { existsSync } = require('node:fs');

const main = `${__dirname}/../dist/main.js`;

async function buildFirst() {
  await import('../scripts/install.js');
  await import('../scripts/build.js');
  require(main);
}

if (existsSync(main)) require(main);
else void buildFirst();
