import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PlannerError, systemCode } from '../domain/errors.ts';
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
      replace(home.credentialsFile, credentials);
      replace(home.configFile, config);
    });
  } catch (error) {
    if (error instanceof PlannerError) throw error;
    throw new PlannerError('failed', `Cannot write the config in ${folder}: ${systemCode(error)}.`, {
      hint: 'Set PLANNER_HOME to a folder that you can write.',
      cause: error,
    });
  }
}

function replace(path: string, content: object): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    writeFileSync(partial, `${JSON.stringify(content, null, 2)}\n`, { mode: 0o600, flush: true });
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}
