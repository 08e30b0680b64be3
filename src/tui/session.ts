import type { Api } from '../api/client.ts';
import type { Account } from '../api/routes/auth.ts';
import { isTestEnvironment } from '../domain/environments.ts';
import type { SessionKeeper } from '../profiles/session-keeper.ts';

/** Where the UI works. It does not change while the UI runs. */
export interface Place {
  api: Api;
  profile: string;
  readOnly: boolean;
  service: Awaited<ReturnType<Api['info']['get']>>;
  /** An embedded workspace has none, since nobody signs in to it. */
  keeper: SessionKeeper | undefined;
  /** Where unsaved forms are kept. */
  dataFolder: string | undefined;
}

/** Who is working where. */
export interface Session extends Place {
  account: Account;
}

/** The environment's name, unless it is production. */
export function testEnvironmentOf({ service: { buildEnv } }: Place): string | undefined {
  return isTestEnvironment(buildEnv) ? buildEnv : undefined;
}
