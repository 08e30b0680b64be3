import type { Generated } from 'kysely';
import type { Flag, Instant, Json } from '../values.ts';

/** A `held` run lacks something that only a person can give, and waits for it without using up attempts. */
type RunState = 'waiting' | 'running' | 'held' | 'done' | 'failed';

export interface RunTables {
  runs: {
    id: Generated<number>;
    kind: string;
    payload: Json;
    state: RunState;
    attempts: number;
    /** When it may be taken up: its next attempt or, while it runs, the end of its worker's lease. */
    dueAt: Instant | null;
    /** Names the attempt in progress, so that a worker whose run was taken over can no longer change it. */
    claim: string | null;
    /** How far it has come. Kept only on PostgreSQL. */
    notice: Json | null;
    error: string | null;
    createdAt: Instant;
    startedAt: Instant | null;
    finishedAt: Instant | null;
  };
  mail: {
    id: Generated<number>;
    /** The run that sends it. Null only inside the transaction that queues it. */
    runId: number | null;
    messageId: string;
    recipients: Json;
    subject: string;
    searchKey: string;
    /** What may be shown: the text without its secret. */
    text: string;
    /** The whole text of a confidential mail, until it is sent or given up. */
    secretText: string | null;
    confidential: Flag;
    attachmentNames: Generated<Json>;
    /** What it is about: see `mail/topics.ts`. */
    topic: string | null;
    withdrawn: Generated<Flag>;
  };
  /** Kept only while their mail may still be sent to someone. */
  mailAttachments: {
    id: Generated<number>;
    mailId: number;
    name: string;
    contentType: string;
    content: Uint8Array | null;
    /** In place of `content`: the record that a completed checklist is drawn from. */
    checklistOf: Json | null;
  };
}
