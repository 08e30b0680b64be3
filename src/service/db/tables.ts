import type { Generated, Selectable } from 'kysely';
import type { ArchiveTables } from './tables/archives.ts';
import type { CatalogueTables } from './tables/catalogue.ts';
import type { CustomerTables } from './tables/customers.ts';
import type { DoseTables } from './tables/doses.ts';
import type { ExportTables } from './tables/exports.ts';
import type { ImportTables } from './tables/imports.ts';
import type { JobTables } from './tables/jobs.ts';
import type { OrderTables } from './tables/orders.ts';
import type { RunTables } from './tables/runs.ts';
import type { SmokeTables } from './tables/smoke.ts';
import type { UserTables } from './tables/users.ts';
import type { Instant, Json } from './values.ts';

/** The tables as the newest migration leaves them. A column named `...Key` holds folded text. */
export interface Tables
  extends ArchiveTables,
    CatalogueTables,
    DoseTables,
    ExportTables,
    ImportTables,
    JobTables,
    CustomerTables,
    UserTables,
    OrderTables,
    SmokeTables,
    RunTables {
  meta: { key: string; value: string };
  settings: { key: string; value: string };
  counters: { name: string; value: number };
  /** Each change of master data. `kind` is the record's table. */
  recordHistory: {
    id: Generated<number>;
    kind: string;
    recordId: number;
    at: Instant;
    username: string;
    action: string;
    reason: string | null;
    changes: Json;
  };
}

export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
