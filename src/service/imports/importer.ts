import type { Decision } from '../../domain/imports/decision.ts';
import type { ImportKind, SourcesOf } from '../../domain/imports/kinds.ts';
import type { Change } from '../../domain/imports/ledger.ts';
import type { ImportOptions } from '../../domain/imports/options.ts';
import type { Example, KeyedRowsOf, RowsOf } from '../../domain/imports/source.ts';
import type { ReadContext } from '../handlers.ts';
import type { RecordTable } from '../records/edit.ts';
import type { EditContext } from '../records/kind.ts';
import type { Marks } from './history.ts';
import type { Obstacles } from './journal/obstacles.ts';

interface Comparison<Item> {
  /** How many records of this kind the workspace holds. */
  stored: number;
  /** One for each record that the rows speak of, in batches. Each batch is written before the next is asked for. */
  decisions: AsyncIterable<Decision<Item>[]> | Iterable<Decision<Item>[]>;
  /** Writes many records a statement, and leaves their history to the pipeline. Without it, deciding is saving. */
  bulk?: { table: RecordTable; write(changes: Change<Item>[]): Promise<void> };
  /** Counts of the kind's own for the report, read once every decision is made. */
  totals?: Record<string, number>;
}

/** What a workspace adds to a template, by column. */
export interface TemplateData {
  example?: Example;
  /** In place of the example. */
  rows?: Example[];
  choices?: Readonly<Record<string, readonly string[]>>;
}

export interface Undoing {
  importId: number;
  marks: Marks;
  obstacles: Obstacles;
  context: EditContext;
}

/** What one kind of import adds to the pipeline. */
export interface Importer<Kind extends ImportKind, Item extends object, Options extends ImportOptions = ImportOptions> {
  kind: Kind;
  /** The column behind each field that is not named after its column. */
  fieldColumns?: Readonly<Record<string, string>>;
  /**
   * Runs in the import's transaction. Whatever it writes is taken back by a refusal, a dry run or an undo.
   * `keyed` has the same rows as `rows`, whose arrays are made only if they are looked at.
   */
  compare(
    rows: RowsOf<SourcesOf<Kind>>,
    context: EditContext,
    options: Options,
    keyed: KeyedRowsOf<SourcesOf<Kind>>,
  ): Promise<Comparison<Item>>;
  /** For an example that must name stored records to import, and for drop-down lists of them. */
  template?(context: ReadContext): Promise<TemplateData>;
  /** For rules that the journal cannot see. It calls `rewind` once, and refuses by adding obstacles or by throwing. */
  aroundUndo?(rewind: () => Promise<void>, undoing: Undoing): Promise<void>;
}
