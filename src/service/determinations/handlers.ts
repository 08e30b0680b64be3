import { type Determination, determination, determinationRecord } from '../../api/routes/determinations.ts';
import { PlannerError } from '../../domain/errors.ts';
import { isShipTo } from '../../domain/master-data/customers.ts';
import { accountManagerFinder } from '../account-managers/read.ts';
import { customerFinder } from '../customers/read.ts';
import { allOf, equals } from '../db/conditions.ts';
import { byNumber, byText, readPage } from '../db/paging.ts';
import type { Handlers } from '../handlers.ts';
import { recordHandlers } from '../records/handlers.ts';
import { References } from '../references.ts';
import { findDetermination } from './match.ts';
import { determinationFinder, determinationsIn, withNames } from './read.ts';
import { saveDetermination } from './save.ts';

/** A page's rows also hold their place in the sort, which the schema drops. */
const present = (rows: Determination[]): Determination[] => rows.map((row) => determination.parse(row));

export const determinationRecords = recordHandlers({
  described: determinationRecord,
  table: 'determinations',
  finder: ({ db, scope }) => determinationFinder(db, scope),
  present,
  save: saveDetermination,

  async page(request, { db, scope }) {
    const references = new References();
    const soldTo = await references.one('soldTo', request.soldTo, customerFinder(db, scope));
    const shipTo = await references.one('shipTo', request.shipTo, customerFinder(db, scope));
    const manager = await references.one('accountManager', request.accountManager, accountManagerFinder(db));
    references.refuseUnknown();
    return readPage(request, {
      matching: determinationsIn(db, scope).where(
        allOf(
          equals('productType', request.productType),
          equals('soldToId', soldTo?.id),
          equals('shipToId', shipTo?.id),
          equals('accountManagerId', manager?.id),
        ),
      ),
      select: withNames,
      id: 'determinations.id',
      sorts: {
        soldTo: byText('soldTo.nameKey', { nullable: true }),
        shipTo: byText('shipTo.nameKey', { nullable: true }),
        productType: byText('productType', { nullable: true }),
        accountManager: byText('accountManagers.nameKey'),
        id: byNumber('determinations.id'),
      },
      defaultSort: { field: 'soldTo', dir: 'asc' },
      present,
    });
  },
});

export const handlers: Handlers<'determinations'> = {
  ...determinationRecords,

  async match({ productType: type, ...input }, context) {
    const { db, scope } = context;
    const references = new References();
    const soldTo = await references.one('soldTo', input.soldTo, customerFinder(db, scope));
    const named = await references.one('shipTo', input.shipTo, customerFinder(db, scope));
    references.refuseUnknown();
    const shipTo = named ?? (soldTo && isShipTo(soldTo.type) ? soldTo : null);
    const found =
      type && (await findDetermination(db, { type, soldToId: soldTo?.id ?? null, shipToId: shipTo?.id ?? null }));
    if (found) return determinationRecords.get({ id: found.id }, context);
    throw new PlannerError('not_found', 'No determination fits, so such an order gets no account manager.', {
      hint: 'Add one with "planner account-managers determinations create".',
    });
  },
};
