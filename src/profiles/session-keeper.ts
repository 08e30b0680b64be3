import type { Api } from '../api/client.ts';
import { asPlannerError } from '../domain/errors.ts';
import { readCredentials } from './config.ts';
import type { Home } from './home.ts';
import type { ServiceTarget } from './target.ts';
import { updateHome } from './update.ts';

/**
 * The session of a program that outlives it. `api` must send the token of `target`, which this changes. A profile's
 * session is stored as by `planner login`; a token from the environment is neither stored nor ended.
 */
export class SessionKeeper {
  /** Who signed in last. */
  username: string | undefined;
  readonly #home: Home;
  readonly #target: ServiceTarget;
  readonly #api: Api;
  readonly #storedIn: string | undefined;
  #openedHere = false;

  constructor(
    home: Home,
    target: ServiceTarget,
    api: Api,
    readonly dryRun = false,
  ) {
    const { profile, token, login } = target;
    const stored = profile ? readCredentials(home).profiles[profile] : undefined;
    this.#home = home;
    this.#target = target;
    this.#api = api;
    this.#storedIn = dryRun || login || (token && token !== stored?.token) ? undefined : profile;
    this.username = login?.username ?? stored?.username;
  }

  opened(session: { username: string; token: string }): Promise<void> {
    this.#openedHere = true;
    return this.renewed(session);
  }

  /** After a change of email, password or region. */
  async renewed({ username, token }: { username: string; token?: string | null }): Promise<void> {
    this.username = username;
    this.#target.token = token ?? this.#target.token;
    const profile = this.#storedIn;
    if (!profile) return;
    await updateHome(this.#home, (_, { profiles }) => {
      profiles[profile] = { url: this.#target.url, token: this.#target.token, username };
    });
  }

  /** Ends a session that is not to be used. If it cannot, that expires by itself. */
  async discard(token: string): Promise<void> {
    const held = this.#target.token;
    this.#target.token = token;
    await this.#api.auth.signOut().catch(() => undefined);
    this.#target.token = held;
  }

  async signOut(): Promise<void> {
    const profile = this.#storedIn;
    try {
      if (profile || this.#openedHere) await this.#api.auth.signOut();
    } catch (error) {
      // While the service still honours the token, keeping it is the only way to end it later.
      if (asPlannerError(error).code !== 'unauthenticated') throw error;
    }
    this.#target.token = undefined;
    if (profile) await updateHome(this.#home, (_, { profiles }) => delete profiles[profile]);
  }

  /** A session that is stored nowhere ends with the program. */
  async close(): Promise<void> {
    if (this.#openedHere && !this.#storedIn && this.#target.token) await this.discard(this.#target.token);
  }
}
