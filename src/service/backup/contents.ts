import * as z from 'zod';
import { PlannerError, systemCode } from '../../domain/errors.ts';
import { formatVersion } from '../db/format.ts';
import { type Envelope, madeByNewer, unseal, unusable } from './envelope.ts';
import { cellsOf, type Line, linesOf } from './lines.ts';

// Unpacked, a backup is lines of JSON: its manifest, then for each table its name and a line a row.

const count = z.int().nonnegative();
const manifestSchema = z.object({
  createdAt: z.iso.datetime(),
  plannerVersion: z.string(),
  databaseVersion: z.int().positive(),
  dialect: z.string(),
  /** `lastId` is the last id that was given out, which a deleted or archived record may have had. */
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: count, lastId: count })),
});
export type Manifest = z.output<typeof manifestSchema>;
export type StoredTable = Manifest['tables'][number];

export const rowsIn = ({ tables }: Manifest): number => tables.reduce((sum, { rows }) => sum + rows, 0);

export interface Backup {
  path: string;
  manifest: Manifest;
  /** The rows, table by table, in batches of a bounded size. It fails unless they are those that the manifest lists. */
  batches(): AsyncIterable<{ table: StoredTable; rows: unknown[][] }>;
  close(): Promise<void>;
}

/** Opens a backup that is whole, and that this release can read. */
export async function openBackup(path: string): Promise<Backup> {
  const envelope = await unseal(path);
  const misshapen = (error: unknown): unknown =>
    error instanceof PlannerError || systemCode(error)?.startsWith('E')
      ? error
      : unusable(path, 'damaged', 'is damaged: its contents are not as planner writes them');
  try {
    const manifest = await manifestOf(envelope, path);
    async function* batches(): ReturnType<Backup['batches']> {
      try {
        yield* batchesOf(envelope, manifest);
      } catch (error) {
        throw misshapen(error);
      }
    }
    return { path, manifest, batches, close: envelope.close };
  } catch (error) {
    await envelope.close();
    throw misshapen(error);
  }
}

async function manifestOf(envelope: Envelope, path: string): Promise<Manifest> {
  let line: Line | undefined;
  for await ([line] of linesOf(envelope.text())) if (line) break;
  const stored = JSON.parse(line?.text ?? '');
  if (stored.databaseVersion > formatVersion) {
    throw madeByNewer(path, 'database format', stored.databaseVersion, formatVersion);
  }
  return manifestSchema.parse(stored);
}

const batchLimits = { rows: 500, characters: 1 << 20 };

async function* batchesOf(envelope: Envelope, { tables }: Manifest): ReturnType<Backup['batches']> {
  const coming = [...tables];
  let table: StoredTable | undefined;
  let [isFirst, rowsLeft, characters] = [true, 0, 0];
  let rows: unknown[][] = [];
  for await (const lines of linesOf(envelope.text())) {
    for (const line of lines) {
      if (isFirst) isFirst = false;
      else if (!table || rowsLeft === 0) {
        table = coming.shift();
        if (!table || JSON.parse(line.text).table !== table.name) throw new Error('Not the next table.');
        rowsLeft = table.rows;
      } else {
        const cells = cellsOf(line);
        if (cells.length !== table.columns.length) throw new Error('Not a row of this table.');
        rows.push(cells);
        characters += line.text.length;
        const isFull = rows.length === batchLimits.rows || characters >= batchLimits.characters || line.taken;
        if (--rowsLeft > 0 && !isFull) continue;
        yield { table, rows };
        [rows, characters] = [[], 0];
      }
    }
  }
  if (rowsLeft > 0 || coming.length > 0) throw new Error('Rows are missing.');
}
