import type { AssumptionKey } from '../../../domain/materials/assumptions.ts';
import type { Flag } from '../values.ts';
import type { Versioned } from './columns.ts';

export interface DoseTables {
  /** A row appears when an assumption is first confirmed. `value` is the one vouched for; a formula has none. */
  assumptions: Versioned & { key: AssumptionKey; confirmed: Flag; value: string | null };
}
