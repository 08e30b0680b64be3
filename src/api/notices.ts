import type { Progress } from '../domain/imports/progress.ts';

/** What a service says about a write before it answers. */
export type Notice =
  /** Another write is in its way. Repeated for as long as that lasts. */
  | { kind: 'waiting' }
  /** The import is stored under this id, and goes on whether or not anyone listens. */
  | { kind: 'accepted'; id: number }
  | { kind: 'progress'; progress: Progress };

export type Notify = (notice: Notice) => void;

/**
 * A client that accepts this type may get it in place of a plain answer: a line of JSON for each notice, and a last
 * one with the status and body. An empty line only keeps the connection alive.
 */
export const noticesType = 'application/vnd.planner.notices+ndjson';

export type NoticeLine = Notice | { kind: 'answer'; status: number; body: unknown };
