import { wholeCompany } from '../../domain/access/scope.ts';
import { fold } from '../../domain/text.ts';
import { contactsIn, presentContacts, withCustomer } from '../contacts/read.ts';
import { isAmong } from '../db/conditions.ts';
import type { Writer } from '../db/database.ts';
import { inserter } from '../db/inserter.ts';
import { inBatches } from '../db/values.ts';
import { contactLines } from '../exports/records/contacts.ts';
import { currentRecords, type ReferentKind, type Referring, referentKinds, referredIds } from '../orders/referents.ts';

const searchedKinds: ReferentKind[] = ['customers', 'rooms'];

/** Gathers what an archive's orders refer to, and then keeps each record as it is now. */
export class Copies {
  private readonly ids = new Map(referentKinds.map((kind) => [kind, new Set<number>()]));

  get customersCount(): number {
    return this.ids.get('customers')?.size ?? 0;
  }

  note(orders: Referring[]): void {
    for (const [kind, ids] of this.ids) for (const id of referredIds(kind, orders)) ids.add(id);
  }

  async store(tx: Writer, archiveId: number): Promise<void> {
    const insert = inserter(tx, 'archivedRecords');
    const copy = (kind: string, recordId: number, record: object, name = '') => ({
      archiveId,
      kind,
      recordId,
      nameKey: fold(name),
      content: JSON.stringify(record),
    });
    for (const [kind, all] of this.ids) {
      for (const ids of inBatches(all)) {
        const records: { id: number; name?: string }[] = await currentRecords(tx)(kind, ids);
        await insert(records.map((each) => copy(kind, each.id, each, searchedKinds.includes(kind) ? each.name : '')));
      }
    }
    const templates = await tx.selectFrom('commentTemplates').selectAll().execute();
    await insert(templates.map((each) => copy('commentTemplates', each.id, each)));
    for (const ids of inBatches(this.ids.get('customers') ?? [])) {
      const theirs = withCustomer(contactsIn(tx, wholeCompany)).where(isAmong('customerId', ids));
      const contacts = presentContacts(await theirs.orderBy('customerId').orderBy('contacts.id').execute());
      const lines = await contactLines(contacts, { db: tx, scope: wholeCompany });
      await insert(contacts.map(({ customerId }, index) => copy('contacts', customerId, lines[index] ?? {})));
    }
  }
}
