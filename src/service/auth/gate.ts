import { PlannerError } from '../../domain/errors.ts';
import type { Settings } from '../../domain/settings.ts';
import type { Database } from '../db/database.ts';
import { refuseNewerFormat } from '../db/format.ts';
import { loadSettings } from '../settings/store.ts';
import { type Credentials, type Identity, identify } from './identify.ts';
import { addressOf, type Origin } from './origin.ts';
import { createRequestRate } from './request-rate.ts';

const freshFor = 1000;

/** Lets a request from outside in, and tells whose it is. One to a public route comes without credentials. */
export type Gate = (credentials: Credentials | undefined, origin: Origin) => Promise<Identity | undefined>;

export function createGate(database: Database, clock: () => Date): Gate {
  const countRequest = createRequestRate(database);
  let last: { at: number; settings: Promise<Settings> } | undefined;

  /** The format and the limit are read once a second. A write checks the format again, in its transaction. */
  function recentSettings(): Promise<Settings> {
    const at = clock().getTime();
    if (last && Math.abs(at - last.at) < freshFor) return last.settings;
    const settings = refuseNewerFormat(database.read).then(() => loadSettings(database.read));
    last = { at, settings };
    settings.catch(() => {
      last = undefined;
    });
    return settings;
  }

  return async (credentials, origin) => {
    const settings = await recentSettings();
    const most = settings['requests.perMinute'];
    const countStranger = (): undefined => {
      const address = addressOf(origin, settings['signIn.trustedProxies']);
      countRequest({ what: 'requests from your address', of: address, most }, clock());
    };
    if (!credentials) return countStranger();
    const identity = await identify(database.read, credentials, clock()).catch((error: unknown) => {
      if (error instanceof PlannerError && error.code === 'unauthenticated') countStranger();
      throw error;
    });
    countRequest({ what: 'requests from your account', of: `user ${identity.caller.id}`, most }, clock());
    return identity;
  };
}
