import { sapNumber } from '../../domain/master-data/customers.ts';
import { fold } from '../../domain/text.ts';
import { equals, someOf } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { type Finder, mostCandidates, theOne } from '../references.ts';

/** By SAP number, else by email or exact name. */
export function accountManagerFinder(db: Reader): Finder<Row<'accountManagers'>> {
  return async (reference) => {
    const managers = db.selectFrom('accountManagers').selectAll().orderBy('id').limit(mostCandidates);
    let found = await (typeof reference === 'string'
      ? managers.where('number', '=', sapNumber(reference))
      : managers.where('id', '=', reference.id)
    ).execute();
    if (found.length === 0 && typeof reference === 'string') {
      found = await managers
        .where(someOf(equals('email', reference.toLowerCase()), equals('nameKey', fold(reference))))
        .execute();
    }
    return theOne(reference, found, {
      noun: 'account manager',
      describe: ({ number, name }) => `${number} ${name}`,
      mend: 'Give an SAP number, an email or a name from "planner account-managers list".',
    });
  };
}
