import type { Api } from '../api/client.ts';
import type { Account } from '../api/routes/auth.ts';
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

// Anything not known to be a test environment counts as production.
const testEnvironments = /^(demo|dev|development|local|qa|sandbox|staging|test|testing|training|uat)$/i;

/** The environment's name, unless it is production. */
export function testEnvironmentOf({ service: { buildEnv } }: Place): string | undefined {
  return testEnvironments.test(buildEnv) ? buildEnv : undefined;
}
