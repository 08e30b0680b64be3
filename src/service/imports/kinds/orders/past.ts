import type { Insertable } from 'kysely';
import type { FieldError } from '../../../../domain/errors.ts';
import { type Entry, givenValues } from '../../../../domain/imports/orders/entry.ts';
import { draftPast, nothingAssumed, parentsFirst } from '../../../../domain/imports/orders/past.ts';
import type { Material } from '../../../../domain/materials/catalogue.ts';
import { isReleased } from '../../../../domain/orders/read-only.ts';
import { isFinished } from '../../../../domain/orders/status.ts';
import { currentSeason } from '../../../../domain/orders/types.ts';
import { takenExternalId, validateRelease, withoutFollowOns } from '../../../../domain/orders/validation.ts';
import { recalled } from '../../../db/memory.ts';
import type { Tables } from '../../../db/tables.ts';
import { inBatches } from '../../../db/values.ts';
import { recordEvents } from '../../../orders/history.ts';
import { resolveRecords } from '../../../orders/records.ts';
import { completionColumns, newOrderRow } from '../../../orders/store.ts';
import type { EditContext } from '../../../records/kind.ts';
import { References } from '../../../references.ts';
import { seasonFinder } from '../../../seasons/read.ts';
import { externalKeyIn, idsBy, type Subject } from './find.ts';
import { rejection, type Saved } from './saved.ts';

/** Takes in past orders, which are written many a statement. Each must come after its parent: see `ordered`. */
interface PastOrders {
  ordered: Subject[];
  add(entry: Entry): Promise<Saved>;
  /** Writes those that were added since the last call. */
  write(): Promise<void>;
}

const rowsInStatement = 250;

export async function pastOrders(subjects: Subject[], context: EditContext): Promise<PastOrders> {
  const { db: tx, scope, caller, now } = context;
  const entries = subjects.map(({ entries: [entry] }) => entry);
  const inFile = new Map(subjects.map((subject) => [subject.entries[0].values.number, subject]));
  const parentOf = ({ entries: [{ values }] }: Subject): Subject | undefined =>
    inFile.get(values.parentOrderNumber ?? 0);
  const parents = entries.flatMap(({ values }) => values.parentOrderNumber ?? []);
  const claimed = entries.flatMap((entry) => externalKeyIn(entry) ?? []);
  const numbers = new Set((await idsBy(tx, 'number', parents, scope)).keys());
  const externalKeys = new Set((await idsBy(tx, 'externalKey', claimed)).keys());
  const materials: Material[] = await tx.selectFrom('materials').selectAll().orderBy('id').execute();
  let waiting: Insertable<Tables['orders']>[] = [];

  function linkErrors(entry: Entry): FieldError[] {
    const { parentOrderNumber: parent } = entry.values;
    const externalKey = externalKeyIn(entry);
    const errors: FieldError[] = [];
    if (parent && !numbers.has(parent)) {
      const row = inFile.get(parent)?.entries[0].row.number;
      const message = row ? `Its parent, in row ${row}, is rejected or follows this order.` : 'Invalid order number';
      errors.push({ field: 'parentOrderNumber', message });
    }
    if (externalKey && externalKeys.has(externalKey)) errors.push(takenExternalId);
    return errors;
  }

  async function add(entry: Entry): Promise<Saved> {
    const values = { ...nothingAssumed, ...givenValues(entry) };
    const { records, errors: unknown } = await resolveRecords(tx, scope, values);
    const references = new References();
    const season = await references.one('season', values.season, (reference) =>
      recalled(tx, ['season', reference], () => seasonFinder(tx)(reference)),
    );
    const { order, completed, used, errors } = draftPast({ ...values, season: season?.name }, records, materials);
    const faults = withoutFollowOns([...unknown, ...references.errors, ...linkErrors(entry)], errors);
    const { number, status } = values;
    if (faults.length > 0 || !number || typeof status !== 'number') throw rejection(...faults);

    const row = Object.assign(newOrderRow(order, number, status), completionColumns(completed), {
      season: season?.name ?? currentSeason,
      used: used && JSON.stringify(used),
    });
    waiting.push(row);
    numbers.add(number);
    externalKeys.add(row.externalKey ?? null);
    const unfit = isReleased(status) ? validateRelease(order, { 'doses.strict': false }) : [];
    const warnings = [
      ...unfit.map(({ field, message }) => `It is not fit for work yet. ${field}: ${message}`),
      ...(isFinished(status) && !completed ? ['It has no completedDate, so no filter by that date finds it.'] : []),
    ];
    return { number, changes: [], warnings };
  }

  async function write(): Promise<void> {
    for (const rows of inBatches(waiting, rowsInStatement)) {
      const made = await tx.insertInto('orders').values(rows).returning(['id', 'status']).execute();
      const event = { at: now, username: caller.username, action: 'import' };
      await recordEvents(
        tx,
        made.map(({ id, status }) => ({
          ...event,
          orderId: id,
          changes: [{ field: 'status', from: null, to: status }],
        })),
      );
      const highest = Math.max(...rows.map(({ number }) => number));
      const counter = tx.updateTable('counters').where('name', '=', 'orderNumber');
      await counter.set({ value: highest }).where('value', '<', highest).execute();
    }
    waiting = [];
  }

  return { ordered: parentsFirst(subjects, parentOf), add, write };
}
