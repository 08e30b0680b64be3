import type { Determination } from '../../api/routes/determinations.ts';
import {
  coverageErrors,
  type determinationFields,
  managerErrors,
  partyErrors,
} from '../../domain/master-data/determinations.ts';
import { accountManagerFinder } from '../account-managers/read.ts';
import { customerFinder } from '../customers/read.ts';
import { type Edit, orKept } from '../records/edit.ts';
import type { EditContext } from '../records/kind.ts';

type DeterminationEdit = Edit<'determinations', Determination, typeof determinationFields>;

export async function saveDetermination(edit: DeterminationEdit, { db, scope }: EditContext): Promise<void> {
  const { before, values } = edit;
  const manager = await edit.one('accountManager', values.accountManager, accountManagerFinder(db));
  if (manager && manager.id !== before?.accountManagerId) {
    edit.wrong(...managerErrors({ name: manager.name, enabled: manager.enabled === 1 }));
  }
  const soldTo = await edit.one('soldTo', values.soldTo, customerFinder(db, scope));
  const shipTo = await edit.one('shipTo', values.shipTo, customerFinder(db, scope));
  edit.wrong(...partyErrors(soldTo, shipTo));

  const coverage = {
    productType: orKept(values.productType, before?.productType),
    soldToId: soldTo?.id ?? (values.soldTo === undefined ? (before?.soldToId ?? null) : null),
    shipToId: shipTo?.id ?? (values.shipTo === undefined ? (before?.shipToId ?? null) : null),
  };
  // A value that could not be read would pass for "any" in the two checks below.
  if (edit.errors.some(({ field }) => field !== 'accountManager')) edit.refuseIfWrong();
  edit.wrong(...coverageErrors(coverage));

  const twin = await db
    .selectFrom('determinations')
    .select('id')
    .where('productType', coverage.productType ? '=' : 'is', coverage.productType)
    .where('soldToId', coverage.soldToId ? '=' : 'is', coverage.soldToId)
    .where('shipToId', coverage.shipToId ? '=' : 'is', coverage.shipToId)
    .where('id', '<>', before?.id ?? 0)
    .executeTakeFirst();
  if (twin) {
    const message = `Determination ${twin.id} already covers this product, sold-to and ship-to. Edit that one.`;
    edit.wrong({ field: 'productType', message });
  }
  await edit.store({ ...coverage, accountManagerId: manager?.id });
}
