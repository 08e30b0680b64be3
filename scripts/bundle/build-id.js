import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** PLANNER_BUILD_ID, else the commit of the checkout. A copy that lies in another repository has none. */
export function buildId(root) {
  const commit = () => spawnSync('git', ['rev-parse', '--verify', 'HEAD'], { cwd: root, encoding: 'utf8' }).stdout;
  return process.env.PLANNER_BUILD_ID?.trim() || (existsSync(join(root, '.git')) && commit()?.trim()) || null;
}
