// `npm run captures`: drives the built program on a demo, and draws what the terminal shows into docs/captures/.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openTerminal } from './terminal/pseudo-terminal.js';
import { svgOf } from './terminal/svg.js';

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const planner = ['--require', beside('terminal/stopped-clock.cjs'), beside('../bin/planner.js')];
const folder = beside('../docs/captures');
const size = [150, 34];
const [enter, tab, pageDown] = ['\r', '\t', '\x1b[6~'];

/** Each step is the keys, and what the screen then shows. The form is last, since it leaves a draft. */
const captures = {
  orders: { title: 'The orders list', steps: [['', 'release by']] },
  planning: {
    title: 'The planning',
    steps: [
      [`:planning${enter}1j`, '> Anél'],
      ['j', '> Chiara'],
    ],
  },
  'order-form': {
    title: 'The order form',
    steps: [
      [`nsmartfresh${enter}muller obst${tab}${pageDown}CA 1${tab}apple${tab}`, 'Recommendation'],
      [`${pageDown}pouches${tab}high${tab}`, '> Room capacity'],
    ],
  },
};

const env = { PLANNER_HOME: mkdtempSync(join(tmpdir(), 'planner-captures-')), TZ: 'UTC' };
try {
  execFileSync(process.execPath, [...planner, 'demo', '--orders', '1000', '--seed', '1'], { env, stdio: 'pipe' });
  mkdirSync(folder, { recursive: true });
  for (const [name, { title, steps }] of Object.entries(captures)) {
    const ui = openTerminal([process.execPath, ...planner], { env, size });
    try {
      await ui.waitFor(' 1 of ');
      for (const [keys, shown] of steps) {
        ui.type(keys);
        await ui.waitFor((screen) => screen.includes(shown) && !/Waiting for|loading…/.test(screen));
      }
      writeFileSync(join(folder, `${name}.svg`), svgOf(ui.cells(), title));
      console.log(`Wrote docs/captures/${name}.svg`);
    } finally {
      await ui.close();
    }
  }
} finally {
  rmSync(env.PLANNER_HOME, { recursive: true, force: true });
}
