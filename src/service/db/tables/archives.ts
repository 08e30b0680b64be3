import type { Generated } from 'kysely';
import type { Instant, Json } from '../values.ts';
import type { OrderTables } from './orders.ts';

export interface ArchiveTables {
  archives: {
    id: Generated<number>;
    name: string;
    nameKey: string;
    before: string | null;
    at: Instant;
    username: string;
  };
  /**
   * An order's row, moved here whole. It keeps its id, under which its history and files stay where they are. So the
   * next id of `orders` must stay above these too.
   */
  archivedOrders: OrderTables['orders'] & { archiveId: number };
  /** What an archive's orders refer to, as it was when they were archived. */
  archivedRecords: {
    id: Generated<number>;
    archiveId: number;
    /** The table that it was copied from. */
    kind: string;
    /** For a contact, its customer's. */
    recordId: number;
    /** A customer's or a room's. For the rest it is empty. */
    nameKey: string;
    content: Json;
  };
}
