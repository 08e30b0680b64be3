import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PlannerError, systemCode } from '../domain/errors.ts';
import { fileError, isDiskFull } from '../files/file-errors.ts';
import { type Config, type Credentials, readConfig, readCredentials } from './config.ts';
import type { Home } from './home.ts';
import { locked } from './lock.ts';

/** Changes the config and the credentials, one process at a time. Each file is replaced whole or not at all. */
export async function updateHome(
  home: Home,
  change: (config: Config, credentials: Credentials) => void,
  { dryRun = false } = {},
): Promise<void> {
  if (dryRun) return change(readConfig(home), readCredentials(home));
  const folder = dirname(home.configFile);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    await locked(`${home.configFile}.lock`, () => {
      const [config, credentials] = [readConfig(home), readCredentials(home)];
      change(config, credentials);
      replace({ [home.credentialsFile]: credentials, [home.configFile]: config });
    });
  } catch (error) {
    if (error instanceof PlannerError) throw error;
    if (isDiskFull(error)) throw fileError(error, 'write', home.configFile);
    throw new PlannerError('failed', `Cannot write the config in ${folder}: ${systemCode(error)}.`, {
      hint: 'Set PLANNER_HOME to a folder that you can write.',
      cause: error,
    });
  }
}

/** All are written before any is renamed, so a full disk changes none. */
function replace(contents: Record<string, object>): void {
  const partialOf = (path: string): string => `${path}.${process.pid}.partial`;
  try {
    for (const [path, content] of Object.entries(contents))
      writeFileSync(partialOf(path), `${JSON.stringify(content, null, 2)}\n`, { mode: 0o600, flush: true });
    for (const path of Object.keys(contents)) renameSync(partialOf(path), path);
  } finally {
    for (const path of Object.keys(contents)) rmSync(partialOf(path), { force: true });
  }
}
