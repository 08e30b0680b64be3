// `npm run bench [-- NAME... --million]`: each figure beside its baseline from the same run, and its target.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const benchmarks = {
  archives: () => import('./archives.js'),
  customers: () => import('./customers.js'),
  exports: () => import('./exports.js'),
  finding: () => import('./finding.js'),
  imports: () => import('./imports.js'),
  serving: () => import('./serving.js'),
  smoke: () => import('./smoke.js'),
  'start-up': () => import('./start-up.js'),
  'terminal-ui': () => import('./terminal-ui.js'),
  'pack-mix': () => import('./pack-mix.js'),
};

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { million: { type: 'boolean' } },
});
const names = positionals.length > 0 ? positionals : Object.keys(benchmarks);
const folder = mkdtempSync(join(tmpdir(), 'planner-bench-'));
console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| Measure | Time | Baseline | Ratio | Target | |\n| --- | --- | --- | --- | --- | --- |');
try {
  for (const name of names) {
    if (!benchmarks[name]) throw new Error(`There is no benchmark ${name}. There are: ${Object.keys(benchmarks)}.`);
    for (const { measure, time, baseline, target, unit = 'ms' } of await (await benchmarks[name]()).run(
      folder,
      options,
    )) {
      const ratio = time / baseline;
      const cells = [
        measure,
        `${time.toFixed(1)} ${unit}`,
        `${baseline.toFixed(1)} ${unit}`,
        `${ratio.toFixed(2)}×`,
        target ? `${target}×` : 'none',
      ];
      console.log(`| ${cells.join(' | ')} | ${!target ? '' : ratio <= target ? 'met' : 'MISSED'} |`);
    }
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
