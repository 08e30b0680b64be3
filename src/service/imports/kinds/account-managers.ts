import type { AccountManager } from '../../../api/routes/account-managers.ts';
import type { FieldError } from '../../../domain/errors.ts';
import { type ManagerRow, managerColumns } from '../../../domain/imports/account-managers.ts';
import { type Decision, groupRows, mergeRows, withoutKey } from '../../../domain/imports/decision.ts';
import { isRejected, type Plan, rejecting, sharedCells, usedRows } from '../../../domain/imports/plan.ts';
import { customerReference, customerTypes } from '../../../domain/master-data/customers.ts';
import { type Coverage, managerErrors, partyErrors } from '../../../domain/master-data/determinations.ts';
import { accountManagerRecords, presentAccountManagers } from '../../account-managers/handlers.ts';
import { customerFinder } from '../../customers/read.ts';
import { customersIn } from '../../db/scoped.ts';
import { determinationRecords } from '../../determinations/handlers.ts';
import { determinationsIn, withNames } from '../../determinations/read.ts';
import type { EditContext } from '../../records/kind.ts';
import { References } from '../../references.ts';
import type { Importer } from '../importer.ts';
import { savePlan } from '../save-plan.ts';
import { askingOnce } from './asking-once.ts';

/** `accountManager` is the SAP number. */
type Determined = { id: number; accountManager: string };

/** The rows of one determination, or without `coverage` those that give a manager alone. */
type Member = Omit<Plan<Determined>, 'rows'> & { rows: [ManagerRow, ...ManagerRow[]]; coverage?: Coverage };

const keyOf = ({ productType, soldToId, shipToId }: Coverage): string => `${productType} ${soldToId} ${shipToId}`;

export const accountManagers: Importer<'account-managers', object> = {
  kind: 'account-managers',
  fieldColumns: { accountManager: 'number' },
  async compare({ managerList }, context) {
    const stored = presentAccountManagers(await context.db.selectFrom('accountManagers').selectAll().execute());
    const byNumber = new Map(stored.map((manager) => [manager.number, manager]));
    async function* decisions(): AsyncIterable<Decision<object>[]> {
      const members = await planMembers(managerList, context);
      const { groups, keyless } = groupRows(members, ({ rows }) => rows[0].values.number);
      yield keyless;
      for (const [number, own] of groups) yield await saveManager(number, byNumber.get(number), own, context);
    }
    return { stored: stored.length, decisions: decisions() };
  },
  async template({ db, scope }) {
    const soldTos = customersIn(db, scope).select(['id', 'number']).where('type', '!=', customerTypes.shipTo);
    // An example that is left in must not take a customer from its manager.
    const taken = db.selectFrom('determinations').select('soldToId').where('soldToId', 'is not', null);
    const soldTo = await soldTos.where('id', 'not in', taken).orderBy('id').limit(1).executeTakeFirst();
    return soldTo ? { example: { productType: 'SMARTFRESH', soldTo: customerReference(soldTo) } } : {};
  },
};

async function planMembers(rows: ManagerRow[], { db, scope }: EditContext): Promise<Member[]> {
  const find = askingOnce(customerFinder(db, scope));
  const all = await withNames(determinationsIn(db, scope)).execute();
  const stored = new Map(all.map((each) => [keyOf(each), { id: each.id, accountManager: each.accountManagerNumber }]));
  const members: Member[] = [];
  const sound: { row: ManagerRow; coverage?: Coverage }[] = [];
  for (const row of rows) {
    const references = new References();
    const soldTo = await references.one('soldTo', row.values.soldTo, find);
    const shipTo = await references.one('shipTo', row.values.shipTo, find);
    const { productType = null } = row.values;
    const coverage = { productType, soldToId: soldTo?.id ?? null, shipToId: shipTo?.id ?? null };
    const errors: FieldError[] = [
      ...references.errors,
      ...(stored.has(keyOf(coverage)) ? [] : partyErrors(soldTo, shipTo)),
    ];
    if (errors.length + row.problems.length > 0) {
      members.push({ ...withoutKey(row), rows: [row], notes: rejecting([row], errors), wanted: {} });
    } else sound.push({ row, coverage: productType || soldTo || shipTo ? coverage : undefined });
  }

  const { groups } = groupRows(sound, ({ row, coverage }) => (coverage ? keyOf(coverage) : row.values.number));
  for (const [key, [{ row: first, coverage }, ...rest]] of groups) {
    const own: Member['rows'] = [first, ...rest.map(({ row }) => row)];
    const { number, productType, soldTo, shipTo } = first.values;
    const covered = [productType, soldTo && `sold-to ${soldTo}`, shipTo && `ship-to ${shipTo}`].filter(Boolean);
    const name = coverage ? `The determination of ${covered.join(', ')}` : `Account manager ${number}`;
    const notes = mergeRows(own, name, { among: ['number'] });
    members.push({ name, rows: own, notes, before: stored.get(key), wanted: { accountManager: number }, coverage });
  }
  return members.sort((a, b) => a.rows[0].number - b.rows[0].number);
}

async function saveManager(
  number: string,
  before: AccountManager | undefined,
  members: Member[],
  context: EditContext,
): Promise<Decision<object>[]> {
  const name = `Account manager ${number}`;
  // Rows that give one determination to two managers are rejected, and say nothing of either.
  const contested = members.filter(({ rows }) => rows.some(({ values }) => values.number !== number));
  const own = members.filter((member) => !contested.includes(member));
  const said = sharedCells(name, managerColumns, own).wanted;
  const enabled = Boolean(said.enabled ?? before?.enabled ?? true);
  for (const { coverage, before: was, rows, notes } of own) {
    if (!coverage || was?.accountManager === number) continue;
    notes.push(...rejecting(rows, managerErrors({ name, enabled }, 'enabled')));
  }
  const { wanted, refusal } = sharedCells(name, managerColumns, own);
  if (refusal) return [refusal, ...contested];
  const rejected = members.filter(isRejected);
  const sound = own.filter((member) => !isRejected(member));
  if (sound.length === 0) return rejected;

  const alone = sound.filter(({ coverage }) => !coverage);
  const rows = [...alone.flatMap((member) => member.rows), ...usedRows(sound.filter(({ coverage }) => coverage))];
  const plan = {
    name,
    rows,
    notes: alone.flatMap(({ notes }) => notes),
    before,
    wanted: { ...wanted, number, enabled },
  };
  const manager = await savePlan(context.db, plan, (changed) =>
    accountManagerRecords.saveWithin(context, changed, before && { id: before.id }),
  );
  const decisions: Decision<object>[] = [...rejected, manager];
  for (const { coverage, ...member } of sound) {
    if (!coverage) continue;
    const decision = await savePlan<Determined>(context.db, member, async (changed) => {
      const { productType, soldToId, shipToId } = coverage;
      const covered = { productType, soldTo: soldToId && { id: soldToId }, shipTo: shipToId && { id: shipToId } };
      const saved = await (member.before
        ? determinationRecords.saveWithin(context, changed, { id: member.before.id })
        : determinationRecords.saveWithin(context, { ...changed, ...covered }));
      return { id: saved.id, accountManager: saved.accountManagerNumber };
    });
    decisions.push(decision);
  }
  return decisions;
}
