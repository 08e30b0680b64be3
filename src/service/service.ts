import type { Endpoint } from '../api/contract.ts';
import type { Notify } from '../api/notices.ts';
import type { Page } from '../api/paging.ts';
import { parseInput } from '../api/parse-input.ts';
import type { Mode, Upload } from '../api/route.ts';
import { requireRight } from '../domain/access/rights.ts';
import { scopeOf } from '../domain/access/scope.ts';
import { PlannerError } from '../domain/errors.ts';
import type { Admission, Gate } from './auth/gate.ts';
import { type Credentials, identify } from './auth/identify.ts';
import type { Origin } from './auth/origin.ts';
import { createTurns } from './auth/turns.ts';
import type { Database, Snapshot } from './db/database.ts';
import { storageError } from './db/errors.ts';
import { everyPage } from './db/paging.ts';
import { rolledBack, telling } from './db/writes.ts';
import { featureHandlers } from './features.ts';
import type { PublicContext } from './handlers.ts';
import type { RunBoard } from './runs/board.ts';
import { createSnapshotPlaces, type Recipient } from './snapshot-places.ts';

interface Call {
  endpoint: Endpoint;
  mode: Mode;
  credentials: Credentials;
  origin?: Origin;
  notify?: Notify;
  /** Only over a network. It is told whose request it is, for the log. */
  recipient?: Recipient & { user?: string };
  /** Called only once the caller is let in, so that a stranger's upload is never read. */
  receive(): Promise<{ input: unknown; files: Upload[] }>;
}

/** The one way in, for HTTP and for an embedded workspace alike. It throws nothing but `PlannerError`. */
export type Service = (call: Call) => Promise<unknown>;

type AnyHandler = (input: unknown, context: PublicContext) => Promise<unknown>;

interface Options {
  clock?: () => Date;
  /** That of this process's dispatcher. Without one, long work is done within its request. */
  board?: RunBoard;
  threadsUntil?: AbortSignal;
}

export function createService(
  database: Database,
  { clock = (): Date => new Date(), board, threadsUntil = board?.closing.signal }: Options = {},
): Service {
  const takeTurn = createTurns();
  const takeSnapshot = createSnapshotPlaces(database.snapshot);
  let gate: Promise<Gate> | undefined;

  async function admit({ endpoint, credentials, origin = {} }: Call): Promise<Admission> {
    const needed = endpoint.route.policy === 'public' ? undefined : credentials;
    if (credentials.kind === 'owner')
      return { identity: needed && (await identify(database.read, needed, clock())), access: database };
    if (endpoint.route.probe) return { access: database };
    gate ??= import('./auth/gate.ts').then(({ createGate }) => createGate(database, clock));
    return (await gate)(needed, origin);
  }

  async function answer(call: Call): Promise<unknown> {
    const { endpoint, mode, origin = {}, notify, recipient, receive } = call;
    const { feature, name, route } = endpoint;
    const now = clock();
    const { identity, access } = await admit(call);
    if (recipient) recipient.user = identity?.caller.username;
    if (identity && route.policy !== 'public' && route.policy !== 'signedIn') {
      requireRight(identity.caller.role, route.policy, route.summary);
    }
    if (identity?.token?.readOnly && route.effect === 'write') {
      throw new PlannerError(
        'forbidden',
        `The token "${identity.token.name}" is read-only, so it may not ${route.summary}.`,
        {
          hint: 'Use a token that was made without --read-only.',
        },
      );
    }

    const { input: sent, files } = await receive();
    const input = parseInput(route.input, sent);
    const dryRun = mode === 'dry-run';
    const writeAnyway = telling(access, notify);
    const write = dryRun ? rolledBack({ write: writeAnyway }) : writeAnyway;
    const door = { origin, takeTurn, writeAnyway };
    const context = {
      // What is remembered may not hold after the request's own write.
      db: route.effect === 'read' ? access.read : database.read,
      dialect: database.dialect,
      snapshot:
        recipient && !route.probe ? () => takeSnapshot({ userId: identity?.caller.id, recipient }) : database.snapshot,
      now,
      board,
      threadsUntil,
      ...(identity && { ...identity, scope: scopeOf(identity.caller) }),
      ...(route.output === 'file' && { writeHistory: database.writeUpkeep, clock }),
      ...(route.effect !== 'read' && { write, dryRun, files, door, notify, location: database.location }),
    };
    // The contract's types tie each handler to its route; here both are known only by name.
    const handler = Reflect.get((await featureHandlers[feature]()).handlers, name) as AnyHandler;
    return mode === 'stream' ? streamed(handler, input as object, context) : handler(input, context);
  }

  return (call) => answer(call).catch((error: unknown) => Promise.reject(storageError(error)));
}

async function* streamed(handler: AnyHandler, input: object, context: PublicContext): AsyncIterable<unknown[]> {
  let snapshot: Snapshot | undefined;
  try {
    snapshot = await context.snapshot();
    const { db } = snapshot;
    yield* everyPage((paging) => handler({ ...input, ...paging }, { ...context, db }) as Promise<Page<unknown>>);
  } catch (error) {
    throw storageError(error);
  } finally {
    await snapshot?.release();
  }
}
