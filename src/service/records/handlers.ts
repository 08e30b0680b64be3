import type { HistoryEntry } from '../../api/history.ts';
import type { Page, PageRequest } from '../../api/paging.ts';
import { type Body, type Change, fixedFields, type RecordId, type Versioned } from '../../api/records.ts';
import { PlannerError, refuseIfAny, systemCode } from '../../domain/errors.ts';
import { type Fields, Problem, type Reference, readFields, type ValuesOf } from '../../domain/fields.ts';
import { changedFields } from '../../domain/record-changes.ts';
import { capitalized } from '../../domain/text.ts';
import { takeLock } from '../db/lock.ts';
import type { ReadContext, WriteContext } from '../handlers.ts';
import { required } from '../references.ts';
import { deleteRow, Edit, notDeleted, type RecordTable, raiseVersion, type Stored, staleRecord } from './edit.ts';
import { readRecordHistory, recordChange } from './history.ts';
import type { EditContext, RecordKind } from './kind.ts';

export interface RecordHandlers<Item, Request> {
  page(request: Request, context: ReadContext): Promise<Page<Item>>;
  find(input: { reference: string }, context: ReadContext): Promise<Item>;
  get(input: { id: RecordId }, context: ReadContext): Promise<Item>;
  history(input: { id: RecordId }, context: ReadContext): Promise<HistoryEntry[]>;
  create(input: Body, context: WriteContext): Promise<Item>;
  update(input: Body & Change, context: WriteContext): Promise<Item>;
  enable(input: Change, context: WriteContext): Promise<Item>;
  disable(input: Change, context: WriteContext): Promise<Item>;
  remove(input: Change, context: WriteContext): Promise<Item>;
  /** One create or edit inside `editing`, for a route that changes several records as one. */
  saveWithin(context: EditContext, input: Body, change?: Change, action?: string): Promise<Item>;
}

/** One write of master data at a time, so that rules over several rows hold on PostgreSQL as they do on SQLite. */
export function editing<Result>(
  context: ReadContext & Pick<WriteContext, 'write'>,
  work: (context: EditContext) => Promise<Result>,
): Promise<Result> {
  return context.write(async (tx) => {
    await takeLock(tx, context.dialect, 'masterData');
    return work({ ...context, db: tx });
  });
}

const referenceOf = (id: RecordId): Reference => (typeof id === 'number' ? { id } : id);

/** The handlers of `recordRoutes`. Every change is checked against its version, and is recorded with who made it. */
export function recordHandlers<
  Table extends RecordTable,
  Found extends Stored,
  Item extends Versioned,
  Form extends Fields,
  Filters extends Fields,
  SortField extends string,
>(
  kind: RecordKind<Table, Found, Item, Form, Filters, SortField>,
): RecordHandlers<Item, ValuesOf<Filters> & PageRequest<SortField>> {
  const { described, table } = kind;
  const [noun] = described.noun;
  const lookUp = async (reference: Reference, context: ReadContext, fixed: object = {}): Promise<Found | Problem> =>
    (await kind.finder(context, fixed))(reference);
  const present = async (row: Found, context: ReadContext): Promise<Item> =>
    (await kind.present([row], context))[0] as Item;

  async function current({ id, version }: Change, context: ReadContext): Promise<Found> {
    const row = required(await lookUp(referenceOf(id), context));
    if (version !== undefined && version !== row.version) throw staleRecord(noun);
    return row;
  }

  async function saveWithin(context: EditContext, input: Body, change?: Change, action?: string): Promise<Item> {
    const { db: tx, caller, now } = context;
    const before = change && (await current(change, context));
    const was = before && (await present(before, context));
    const refusal = kind.refusal?.(!before) ?? `${capitalized(noun)} not saved`;
    const edit = new Edit({ tx, table, refusal }, before, described.form, input);
    if (before) await keepFixed(edit, before, context);
    await kind.save(edit, context);

    const after = await lookUp({ id: edit.id ?? 0 }, context);
    if (after instanceof Problem) {
      throw new PlannerError('forbidden', `That would put the ${noun} beyond your own reach, so it was not saved.`, {
        hint: 'Keep it within your providers, countries or region, or ask an admin.',
      });
    }
    const item = await present(after, context);
    const changes = [...changedFields(was, item), ...edit.hiddenChanges];
    if (changes.length === 0) return item;
    if (before) await raiseVersion(tx, table, before, noun);
    const event = { kind: table, recordId: after.id, action: action ?? (before ? 'edit' : 'create'), changes };
    await recordChange(tx, event, caller.username, now);
    return { ...item, version: before ? before.version + 1 : item.version };
  }

  /** An edit may repeat a fixed value, as it does when a record is sent back whole, but not change it. */
  async function keepFixed(edit: Edit<Table, Found, Form>, { id }: Found, context: ReadContext): Promise<void> {
    for (const field of described.fixed ?? []) {
      const value = edit.values[field];
      delete edit.values[field];
      if (!value || !((await lookUp({ id }, context, { [field]: value })) instanceof Problem)) continue;
      edit.wrong({ field, message: `It cannot be changed. Create a new ${noun} instead.` });
    }
  }

  const switching =
    (action: 'enable' | 'disable') =>
    (change: Change, context: WriteContext): Promise<Item> =>
      editing(context, (within) => saveWithin(within, { enabled: action === 'enable' }, change, action));

  return {
    saveWithin,
    page: kind.page,
    async find({ reference, ...fixed }, context) {
      const { values, errors } = readFields(fixedFields(described), fixed);
      refuseIfAny(`The ${noun} cannot be looked up.`, errors);
      return present(required(await lookUp(reference.trim(), context, values)), context);
    },
    get: async (input, context) => present(await current(input, context), context),
    history: async (input, context) => readRecordHistory(context.db, table, (await current(input, context)).id),

    create: (input, context) => editing(context, (within) => saveWithin(within, input)),
    update: ({ id, version, ...input }, context) =>
      editing(context, (within) => saveWithin(within, input, { id, version })),
    enable: switching('enable'),
    disable: switching('disable'),
    remove: (change, context) =>
      editing(context, async (within) => {
        const row = await current(change, within);
        const item = await present(row, within);
        await kind.beforeRemove?.(row, within);
        await deleteRow(within.db, table, row).catch((error: unknown) => {
          if (!/^(SQLITE_CONSTRAINT_FOREIGNKEY|23503)$/.test(systemCode(error) ?? '')) throw error;
          throw notDeleted(`Other records still use this ${noun}.`);
        });
        const event = { kind: table, recordId: row.id, action: 'delete', changes: changedFields(item, undefined) };
        await recordChange(within.db, event, context.caller.username, context.now);
        return item;
      }),
  };
}
