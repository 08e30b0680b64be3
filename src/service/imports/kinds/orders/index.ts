import { requireRight } from '../../../../domain/access/rights.ts';
import { type FieldError, isRefusalOfOne, PlannerError } from '../../../../domain/errors.ts';
import { type Decision, mergeRows, type Note } from '../../../../domain/imports/decision.ts';
import type { OrderImportOptions } from '../../../../domain/imports/options.ts';
import { entryOf, ignoredColumns, noteAt, refuseMisspelt } from '../../../../domain/imports/orders/entry.ts';
import { isRejected } from '../../../../domain/imports/plan.ts';
import { countOf, isAmong } from '../../../db/conditions.ts';
import { remembering } from '../../../db/memory.ts';
import { tentatively } from '../../../db/savepoint.ts';
import { liveAndArchived, ordersIn } from '../../../db/scoped.ts';
import { inBatches } from '../../../db/values.ts';
import { presentOrders } from '../../../orders/present.ts';
import { takeOrderNumbers } from '../../../orders/store.ts';
import type { EditContext } from '../../../records/kind.ts';
import type { Importer } from '../../importer.ts';
import { compareWithArchived } from './archived.ts';
import { createFromRow, unknownNumber } from './create.ts';
import { editFromRow, type StoredOrder } from './edit.ts';
import { type Subject, subjectsOf } from './find.ts';
import { pastOrders } from './past.ts';
import { rejection, type Saved } from './saved.ts';
import { orderTemplate } from './template.ts';
import { refuseBeyondReach } from './undo.ts';

type Item = { number: number };

export const orders: Importer<'orders', Item, OrderImportOptions> = {
  kind: 'orders',
  template: orderTemplate,
  aroundUndo: (takeBack, { importId, context }) => refuseBeyondReach(importId, context).then(takeBack),
  async compare({ orderSheet: rows }, within, options) {
    const mode = { release: options.release === true, historical: options.historical === true };
    if (mode.historical) requireRight(within.caller.role, 'admin', 'import past orders');
    if (mode.historical && mode.release) {
      throw new PlannerError('invalid', 'A past order has the status of its row, so --release does not apply.', {
        hint: 'Give --historical or --release, not both.',
      });
    }
    const [firstRow] = rows;
    if (firstRow) refuseMisspelt(firstRow.file);

    const context = { ...within, db: remembering(within.db) };
    const { db: tx, scope } = context;
    // Holds the counter, so that nobody takes a number or an external id between our look and our write.
    await takeOrderNumbers(tx, 0);
    const subjects = await subjectsOf(tx, rows.map(entryOf));
    const past = mode.historical ? await pastOrders(subjects, context) : undefined;

    function save(subject: Subject, stored: StoredOrder | undefined): Promise<Saved> {
      if (stored?.isArchived) return compareWithArchived(subject, stored, mode, context);
      if (past && stored) return editFromRow(subject, stored, mode, context);
      if (past) return past.add(subject.entries[0]);
      if (stored) return tentatively(tx, () => editFromRow(subject, stored, mode, context));
      if (subject.id) throw outOfReach(subject);
      return tentatively(tx, () => createFromRow(subject, mode.release, context));
    }

    async function* decisions(): AsyncIterable<Decision<Item>[]> {
      for (const batch of inBatches(past?.ordered ?? subjects)) {
        const stored = await storedOrders(batch, context);
        const decided: Decision<Item>[] = [];
        for (const subject of batch) {
          const own = stored.get(subject.id ?? 0);
          const decision = await decide(subject, own, () => save(subject, own), mode.historical);
          if (firstRow && decision.rows.includes(firstRow)) decision.notes.push(...ignoredColumns(firstRow));
          decided.push(decision);
        }
        await past?.write();
        yield decided;
      }
    }

    return { stored: await countOf(ordersIn(tx, scope)), decisions: decisions() };
  },
};

async function storedOrders(subjects: Subject[], { db, scope }: EditContext): Promise<Map<number, StoredOrder>> {
  const ids = subjects.flatMap(({ id }) => id ?? []);
  const stored = new Map<number, StoredOrder>();
  for (const among of ids.length > 0 ? liveAndArchived : []) {
    const rows = await among(db, scope).selectAll().where(isAmong('id', ids)).execute();
    const presented = await presentOrders(db, rows);
    for (const [index, row] of rows.entries()) {
      stored.set(row.id, { row, order: presented[index], isArchived: among !== ordersIn } as StoredOrder);
    }
  }
  return stored;
}

function outOfReach({ key }: Subject): PlannerError {
  if (key.column === 'number') return unknownNumber(key.value);
  const cause = key.column === 'externalKey' ? 'it belongs to another order' : 'someone else imported this row';
  return rejection({ field: 'externalId', message: `Already exists: ${cause}. Give it an externalId of its own.` });
}

async function decide(
  { entries }: Subject,
  stored: StoredOrder | undefined,
  save: () => Promise<Saved>,
  historical: boolean,
): Promise<Decision<Item>> {
  const [entry] = entries;
  const rows = entries.map(({ row }) => row);
  const known =
    stored?.row.number ?? entry.values.number ?? (entry.values.externalId && `"${entry.values.externalId}"`);
  const name = known ? `Order ${known}` : 'The order';
  const notes = mergeRows(rows, name);
  const decision = { name, rows, notes, before: stored?.row };
  const reject = (errors: FieldError[]): Decision<Item> => {
    notes.push(...entries.flatMap((each) => errors.map((error) => noteAt(each, 'rejected', error))));
    return decision;
  };
  if (entry.errors.length > 0) return reject(entry.errors);
  if (isRejected(decision)) return decision;

  try {
    const { number, changes, warnings } = await save();
    const told = (status: Note['status'], message: string): Note => ({ row: entry.row, status, message });
    if (!stored && !historical) notes.push(told('created', `Order ${number}`));
    notes.push(...warnings.map((warning) => told('warning', warning)));
    return { ...decision, after: { number }, changes };
  } catch (error) {
    if (!isRefusalOfOne(error)) throw error;
    const { errors, code, message, hint } = error;
    const field = code === 'conflict' ? 'version' : 'type';
    return reject(errors.length > 0 ? errors : [{ field, message: hint ? `${message} ${hint}` : message }]);
  }
}
