import type { Generated } from 'kysely';
import type { ExportStatus } from '../../../domain/exports/history.ts';
import type { FileType } from '../../../domain/exports/types.ts';
import type { Instant } from '../values.ts';

export interface ExportTables {
  /** Each export and printed document, whatever became of it. */
  generatedFiles: {
    id: Generated<number>;
    type: FileType;
    at: Instant;
    userId: number;
    username: string;
    name: string;
    contentType: string;
    /** What it is of, in words. */
    subject: string;
    count: number;
    status: ExportStatus;
    error: string | null;
    /** Until it ends: with no sign of life by then, its process has died. */
    aliveUntil: Instant | null;
    size: number | null;
    /** Null when there is no copy in `content`. */
    keptUntil: Instant | null;
    content: Uint8Array | null;
  };
}
