import { join, resolve } from 'node:path';

export type Env = Record<string, string | undefined>;

/** Where one person's planner keeps its things. */
export interface Home {
  configFile: string;
  /** Tokens and database URLs, readable by their owner alone. */
  credentialsFile: string;
  dataFolder: string;
}

export async function homeOf({ PLANNER_HOME: folder }: Env): Promise<Home> {
  const { config, data } = folder
    ? { config: resolve(folder), data: resolve(folder) }
    : (await import('env-paths')).default('planner', { suffix: '' });
  return {
    configFile: join(config, 'config.json'),
    credentialsFile: join(config, 'credentials.json'),
    dataFolder: data,
  };
}
