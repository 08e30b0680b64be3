import { PlannerError } from '../../domain/errors.ts';
import type { Database } from '../db/database.ts';
import { type Access, shareMemory } from '../db/shared-memory.ts';
import { loadSettings } from '../settings/store.ts';
import { type Credentials, type Identity, identify } from './identify.ts';
import { addressOf, type Origin } from './origin.ts';
import { createRequestRate } from './request-rate.ts';

/** Whose a request is, and its way to the data. */
export interface Admission {
  identity?: Identity;
  access: Access;
}

/** Lets a request from outside in. One to a public route comes without credentials. */
export type Gate = (credentials: Credentials | undefined, origin: Origin) => Promise<Admission>;

export function createGate(database: Database, clock: () => Date): Gate {
  const countRequest = createRequestRate(database);
  const accessNow = shareMemory(database);

  return async (credentials, origin) => {
    const access = await accessNow();
    const settings = await loadSettings(access.read);
    const most = settings['requests.perMinute'];
    function countStranger(): void {
      const address = addressOf(origin, settings['signIn.trustedProxies']);
      countRequest({ what: 'requests from your address', of: address, most }, clock());
    }
    if (!credentials) {
      countStranger();
      return { access };
    }
    const identity = await identify(access.read, credentials, clock()).catch((error: unknown) => {
      if (error instanceof PlannerError && error.code === 'unauthenticated') countStranger();
      throw error;
    });
    countRequest({ what: 'requests from your account', of: `user ${identity.caller.id}`, most }, clock());
    return { identity, access };
  };
}
