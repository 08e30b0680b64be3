import type { Generated } from 'kysely';
import type { ImportKind } from '../../../domain/imports/kinds.ts';
import type { ImportStatus } from '../../../domain/imports/report.ts';
import type { Instant, Json } from '../values.ts';

export interface ImportTables {
  imports: {
    id: Generated<number>;
    kind: ImportKind;
    status: ImportStatus;
    at: Instant;
    username: string;
    /** The report without its lines. */
    summary: Json;
    /** Where the histories and the orders stood around it. Null unless it was committed. */
    marks: Json | null;
    /** The table whose new records have no history row, since the journal tells who made them. */
    bulkTable: string | null;
    undoneAt: Instant | null;
    undoneBy: string | null;
    /** The run that carries it out on a service. */
    runId: number | null;
  };
  /** The files of an import that a service has accepted, in parts, until it ends. `file` is the place in its upload. */
  importFiles: { id: Generated<number>; importId: number; file: number; content: Uint8Array };
  /** A report's lines, in parts. */
  importLines: { id: Generated<number>; importId: number; lines: Json };
  /** What an import did to the tables, in order. Triggers write it. */
  importJournal: {
    id: Generated<number>;
    importId: number;
    tableName: string;
    /** `link` and `unlink` add and remove a part of a record, such as a customer's provider. */
    action: 'create' | 'update' | 'delete' | 'link' | 'unlink';
    /** The record, the owner of a part, or the first of a range of created ids. */
    recordId: number;
    /** The last of that range. */
    lastId: number | null;
    fromVersion: number | null;
    toVersion: number | null;
    /** The old values of the columns that an update changed; else the whole row. */
    content: Json | null;
  };
}
