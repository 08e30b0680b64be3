import type { Assumption } from '../../api/routes/assumptions.ts';
import { PlannerError } from '../../domain/errors.ts';
import { Problem } from '../../domain/fields.ts';
import {
  type AssumptionKey,
  assumedValueField,
  assumption,
  assumptionKeys,
  assumptions,
} from '../../domain/materials/assumptions.ts';
import { changedFields } from '../../domain/record-changes.ts';
import { didYouMean } from '../../domain/text.ts';
import { takeLock } from '../db/lock.ts';
import type { Row } from '../db/tables.ts';
import type { Handlers, WriteContext } from '../handlers.ts';
import { readRecordHistory, recordChange } from '../records/history.ts';

type Standing = Pick<Row<'assumptions'>, 'confirmed' | 'value'>;
type Stored = Standing & { version: number };

const asShipped: Stored = { confirmed: 0, value: null, version: 1 };

/** In the history they are all one record, whose fields are such as `dpa.basis`. */
const record = { kind: 'assumptions', recordId: 0 };

export const handlers: Handlers<'assumptions'> = {
  async list(_, { db }) {
    const rows = await db.selectFrom('assumptions').selectAll().execute();
    return assumptionKeys.map((key) => present(key, rows.find((row) => row.key === key) ?? asShipped));
  },

  // The value is stored even when it is the shipped one, so that a later release cannot change what was vouched for.
  confirm: async (input, context) =>
    change(input, 'confirm', context, (key, { value }) => ({ confirmed: 1, value: value ?? assumptions[key].value })),

  replace: async (input, context) =>
    change(input, 'replace', context, (key) => {
      const formula = new Problem(`${key} is a formula, so it has no value. Confirm it, or enter materials by hand.`);
      const value = assumptions[key].value === null ? formula : assumedValueField.read(input.value);
      if (!(value instanceof Problem)) return { confirmed: 1, value };
      throw new PlannerError('invalid', 'The value was not replaced.', {
        errors: [{ field: 'value', message: value.message }],
      });
    }),

  withdraw: async (input, context) => change(input, 'withdraw', context, () => ({ confirmed: 0, value: null })),

  async history({ key }, { db }) {
    const wanted = key === undefined ? undefined : knownKey(key);
    const entries = await readRecordHistory(db, record.kind, record.recordId);
    return entries.filter(
      ({ changes }) => !wanted || changes.some(({ field }) => field.replace(/\.\w+$/, '') === wanted),
    );
  },
};

function change(
  input: { key: string; version?: number },
  action: string,
  { write, dialect, caller, now }: WriteContext,
  decide: (key: AssumptionKey, stored: Stored) => Standing,
): Promise<Assumption> {
  const key = knownKey(input.key);
  return write(async (tx) => {
    await takeLock(tx, dialect, 'assumptions');
    const stored =
      (await tx.selectFrom('assumptions').selectAll().where('key', '=', key).executeTakeFirst()) ?? asShipped;
    if (input.version !== undefined && input.version !== stored.version) {
      throw new PlannerError('conflict', `${key} was changed by someone else.`, { hint: 'Read it again.' });
    }
    const next = { ...decide(key, stored), version: stored.version + 1 };
    const [before, after] = [present(key, stored), present(key, next)];
    const told = ({ value, basis }: Assumption): object => ({ [key]: { value, basis } });
    const changes = changedFields(told(before), told(after));
    if (changes.length === 0) return before;
    await tx
      .insertInto('assumptions')
      .values({ key, ...next })
      .onConflict((conflict) => conflict.column('key').doUpdateSet(next))
      .execute();
    await recordChange(tx, { ...record, action, changes }, caller.username, now);
    return after;
  });
}

function present(key: AssumptionKey, { confirmed, value, version }: Stored): Assumption {
  const standing = assumption(key, { confirmed: confirmed ? { [key]: value } : {} });
  return { key, version, ...standing, value: standing.value === null ? null : Number(standing.value) };
}

function knownKey(typed: string): AssumptionKey {
  const key = assumptionKeys.find((known) => known.toLowerCase() === typed.toLowerCase());
  if (key) return key;
  throw new PlannerError('not_found', `There is no assumption "${typed}".${didYouMean(typed, assumptionKeys)}`, {
    hint: '"planner assumptions list" shows them all.',
  });
}
