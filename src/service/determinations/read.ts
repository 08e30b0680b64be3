import type { SelectQueryBuilder } from 'kysely';
import type { Determination } from '../../api/routes/determinations.ts';
import type { Scope } from '../../domain/access/scope.ts';
import type { Reader } from '../db/database.ts';
import { customersIn } from '../db/scoped.ts';
import type { Row, Tables } from '../db/tables.ts';
import { type Finder, idIn, theOne } from '../references.ts';

type Party = { [K in 'id' | 'number' | 'name' | 'nameKey']: Row<'customers'>[K] | null };
type Joined = Pick<Tables, 'determinations' | 'accountManagers'> & { soldTo: Party; shipTo: Party };
type Determinations<Selected> = SelectQueryBuilder<Joined, keyof Joined, Selected>;

/** Those whose customers are all within reach. */
export function determinationsIn(db: Reader, scope: Scope): Determinations<object> {
  const customers = customersIn(db, scope).select(['id', 'number', 'name', 'nameKey']);
  const query = db
    .selectFrom('determinations')
    .innerJoin('accountManagers', 'accountManagers.id', 'accountManagerId')
    .leftJoin(customers.as('soldTo'), 'soldTo.id', 'soldToId')
    .leftJoin(customers.as('shipTo'), 'shipTo.id', 'shipToId')
    .where((row) => row.or([row('soldToId', 'is', null), row('soldTo.id', 'is not', null)]))
    .where((row) => row.or([row('shipToId', 'is', null), row('shipTo.id', 'is not', null)]));
  return query as unknown as Determinations<object>;
}

export function withNames(determinations: Determinations<object>): Determinations<Determination> {
  return determinations.select([
    'determinations.id',
    'determinations.version',
    'productType',
    'soldToId',
    'soldTo.number as soldToNumber',
    'soldTo.name as soldToName',
    'shipToId',
    'shipTo.number as shipToNumber',
    'shipTo.name as shipToName',
    'accountManagerId',
    'accountManagers.number as accountManagerNumber',
    'accountManagers.name as accountManagerName',
  ]);
}

export function determinationFinder(db: Reader, scope: Scope): Finder<Determination> {
  return async (reference) => {
    const found = await withNames(determinationsIn(db, scope))
      .where('determinations.id', '=', idIn(reference))
      .execute();
    return theOne(reference, found, {
      noun: 'determination',
      mend: 'Give its id from "planner account-managers determinations list".',
    });
  };
}
