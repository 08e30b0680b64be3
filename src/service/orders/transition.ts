import type { SavedOrder } from '../../api/order.ts';
import { type FieldError, refuseIfAny } from '../../domain/errors.ts';
import { unconfirmedIn } from '../../domain/materials/release.ts';
import { momentIn } from '../../domain/orders/appointment.ts';
import { recordedDoseWarnings } from '../../domain/orders/completion.ts';
import { withConfirmedDose } from '../../domain/orders/confirmed-dose.ts';
import type { OrderDraft } from '../../domain/orders/order.ts';
import { isFinished, statuses } from '../../domain/orders/status.ts';
import { type OrderAction, reasonErrors, refusalOf, transitions } from '../../domain/orders/transitions.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { validateOrder, validateRelease } from '../../domain/orders/validation.ts';
import type { Settings } from '../../domain/settings.ts';
import type { Reader, Writer } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import type { WriteContext } from '../handlers.ts';
import { checklistTopic, withdrawMail } from '../mail/topics.ts';
import { loadSettings } from '../settings/store.ts';
import { type Change, type Guard, guardedRow, saveChange } from './change.ts';
import { catalogueOf } from './draft.ts';
import { retireChecklist } from './file-store.ts';
import { loadOrder } from './load.ts';
import { completionColumns, orderColumns } from './store.ts';

/** An order that may take a transition, inside the write that takes it. */
interface Passing {
  tx: Writer;
  row: Row<'orders'>;
  settings: Settings;
  now: Date;
  /** Under the spec's title for this action. */
  refuseIfAny(errors: FieldError[], hint?: string): void;
}

/** What a transition does besides changing the status. */
export type Effect = (passing: Passing) => Promise<Partial<Pick<Change, 'columns' | 'warnings' | 'alsoChanges'>>>;

type Request = Guard & { reason?: string | null };

const refusalTitles: Partial<Record<OrderAction, string>> = {
  cancel: 'Cancel application error',
  reopen: 'Reopen application error',
  endDropOff: 'Dropoff error',
  uploadChecklist: 'Checklist not uploaded',
  uploadPaperChecklist: 'Checklist not uploaded',
};

/** The order with the bases that its dose has today. */
export async function loadConfirmed(db: Reader, row: Row<'orders'>): Promise<OrderDraft> {
  const stored = await loadOrder(db, row);
  return unconfirmedIn(stored).length === 0 ? stored : withConfirmedDose(stored, await catalogueOf(db, stored));
}

export function unfitForWork(order: OrderDraft, settings: Settings): FieldError[] {
  return [...validateOrder(order), ...validateRelease(order, settings)];
}

/** An order is completed once: a checklist that replaces another leaves the date alone. */
export function completedNow({ row, now }: Passing): Change['columns'] {
  return row.completedAt ? {} : completionColumns(momentIn(now, row.timezone));
}

export async function doneWarnings({ tx, row, settings }: Passing): Promise<string[]> {
  return settings['doses.strict'] ? recordedDoseWarnings(await loadConfirmed(tx, row), settings) : [];
}

const effects: Partial<Record<OrderAction, Effect>> = {
  async release({ tx, row, settings, refuseIfAny }) {
    const order = await loadConfirmed(tx, row);
    refuseIfAny(unfitForWork(order, settings));
    const { calculation, edited } = orderColumns(order);
    return { columns: { calculation, edited } };
  },

  unassign: async () => ({ columns: { applicatorId: null } }),

  apply: async (passing) => ({ warnings: await doneWarnings(passing) }),

  reopen: async ({ tx, row, settings }) => ({
    columns: { season: currentSeason, ...completionColumns(null), used: null, dropOffVarieties: null, emailSent: 0 },
    alsoChanges: await retireChecklist(tx, row.id),
    warnings: unfitForWork(await loadConfirmed(tx, row), settings).map(
      ({ field, message }) => `Order ${row.number} is not fit for work yet. ${field}: ${message}`,
    ),
  }),
};

/** A transition as part of a larger write. */
export async function transitionWithin(
  tx: Writer,
  action: OrderAction,
  { id, version, reason }: Request,
  context: Pick<WriteContext, 'scope' | 'caller' | 'now'>,
  effect = effects[action],
): Promise<SavedOrder> {
  const { scope, caller, now } = context;
  const row = await guardedRow(tx, scope, { id, version });
  const settings = await loadSettings(tx);
  const refusal = refusalOf(action, row, { role: caller.role, settings });
  if (refusal) throw refusal;
  const title = refusalTitles[action] ?? 'Save order error';
  refuseIfAny(title, reasonErrors(action, reason));

  const done = await effect?.({ tx, row, settings, now, refuseIfAny: refuseIfAny.bind(null, title) });
  const columns = { ...done?.columns, status: statuses[transitions[action].to].code };
  if (isFinished(row.status)) await withdrawMail(tx, checklistTopic(row.number), now);
  const saved = await saveChange(tx, row, { ...done, action, reason, columns }, context);
  if (isFinished(saved.status))
    await (await import('../documents/checklist-mail.ts')).queueChecklistMail(tx, saved, now);
  return saved;
}

export function transitionOrder(
  action: OrderAction,
  request: Request,
  context: WriteContext,
  effect?: Effect,
): Promise<SavedOrder> {
  return context.write((tx) => transitionWithin(tx, action, request, context, effect));
}
