import type { Api } from '../api/client.ts';
import type { Account } from '../api/routes/auth.ts';
import { requirePlannerRight } from '../domain/access/rights.ts';

/** Who is working where. It does not change while the UI runs. */
export interface Session {
  api: Api;
  profile: string;
  readOnly: boolean;
  account: Account;
  /** The environment's name, unless it is production. */
  testEnvironment: string | undefined;
}

// Anything not known to be a test environment counts as production.
const testEnvironments = /^(demo|dev|development|local|qa|sandbox|staging|test|testing|training|uat)$/i;

export async function openSession({
  api,
  profile,
  readOnly,
}: Pick<Session, 'api' | 'profile' | 'readOnly'>): Promise<Session> {
  const [account, { buildEnv }] = await Promise.all([api.auth.myAccount({}), api.info.get({})]);
  requirePlannerRight(account.role);
  return { api, profile, readOnly, account, testEnvironment: testEnvironments.test(buildEnv) ? buildEnv : undefined };
}
