import type * as z from 'zod';
import type { Feature, RoutesOf } from '../api/contract.ts';
import type { Notify } from '../api/notices.ts';
import type { OutputOf, Route, Upload } from '../api/route.ts';
import type { Caller, Scope } from '../domain/access/scope.ts';
import type { Origin } from './auth/origin.ts';
import type { Token } from './auth/tokens.ts';
import type { TakeTurn } from './auth/turns.ts';
import type { Database, Dialect, Reader } from './db/database.ts';
import type { RunBoard } from './runs/board.ts';

export interface PublicContext {
  db: Reader;
  dialect: Dialect;
  now: Date;
  snapshot: Database['snapshot'];
  /** Only in a process that has a dispatcher. */
  board?: RunBoard;
  /** Only in a process that serves or draws screens. Long work is left to a thread, which this stops. */
  threadsUntil?: AbortSignal;
}

export interface ReadContext extends PublicContext {
  caller: Caller;
  scope: Scope;
  /** The token that the caller came with. The owner of an embedded workspace needs none. */
  token: Token | undefined;
}

export interface Writing {
  /** Call it once, with everything that must hold together. In a dry run it is rolled back. */
  write: Database['write'];
  dryRun: boolean;
  files: Upload[];
  notify?: Notify;
  /** For a thread, which needs connections of its own. */
  location: string;
  /** For the handlers that check a password or a code. */
  door: {
    origin: Origin;
    takeTurn: TakeTurn;
    /** Not rolled back in a dry run, or passwords could be guessed there for free. */
    writeAnyway: Database['write'];
  };
}

export type WriteContext = ReadContext & Writing;

/** Of a route that answers a file. Making one is a read, which leaves only its entry in the export history. */
export interface FileContext extends ReadContext {
  writeHistory: Database['writeUpkeep'];
  clock(): Date;
}

/** A public route has no caller, and a read has no way to write. */
type ContextOf<R extends Route> = (R['policy'] extends 'public' ? PublicContext : ReadContext) &
  (R['effect'] extends 'read' ? unknown : Writing) &
  (R['output'] extends 'file' ? Omit<FileContext, keyof ReadContext> : unknown);

type Handler<R> = R extends Route
  ? (input: z.output<R['input']>, context: ContextOf<R>) => Promise<OutputOf<R>>
  : never;

/** One handler for each route of a feature, no more and no fewer. */
export type Handlers<F extends Feature> = { [Name in keyof RoutesOf<F>]: Handler<RoutesOf<F>[Name]> };
export type InputOfRoute<F extends Feature, Name extends keyof RoutesOf<F>> = Parameters<Handlers<F>[Name]>[0];
