import type { Decision } from '../../domain/imports/decision.ts';
import type { ImportKind, SourcesOf } from '../../domain/imports/kinds.ts';
import type { Change } from '../../domain/imports/ledger.ts';
import type { RowsOf } from '../../domain/imports/source.ts';
import type { Writer } from '../db/database.ts';

export interface Comparison<Item> {
  /** How many records of this kind the workspace holds. */
  stored: number;
  /** One for each record that the rows speak of, in batches. Each batch is written before the next is asked for. */
  decisions: AsyncIterable<Decision<Item>[]> | Iterable<Decision<Item>[]>;
  write(changes: Change<Item>[]): Promise<void>;
}

/** What one kind of import adds to the pipeline. */
export interface Importer<Kind extends ImportKind, Item extends object> {
  kind: Kind;
  /** The column behind each field that is not named after its column. */
  fieldColumns?: Readonly<Record<string, string>>;
  compare(rows: RowsOf<SourcesOf<Kind>>, tx: Writer, now: Date): Promise<Comparison<Item>>;
}
