import { type SqlBool, sql } from 'kysely';
import type * as z from 'zod';
import { parentCandidate } from '../../api/routes/order-actions.ts';
import { refuseIfAny } from '../../domain/errors.ts';
import { parentStatuses, sequencesBefore } from '../../domain/orders/parents.ts';
import { cropFinder } from '../catalogue/read.ts';
import { customerFinder } from '../customers/read.ts';
import { allOf, equals, isAmong, someOf } from '../db/conditions.ts';
import { ordersIn } from '../db/scoped.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { References } from '../references.ts';
import { presentOrders } from './present.ts';

const mostCandidates = 1000;

export async function parentCandidates(
  filter: InputOfRoute<'orderActions', 'parents'>,
  { db, scope }: ReadContext,
): Promise<z.output<typeof parentCandidate>[]> {
  const references = new References();
  const soldToId = (await references.one('soldTo', filter.soldTo, customerFinder(db, scope)))?.id ?? filter.soldToId;
  const shipToId = (await references.one('shipTo', filter.shipTo, customerFinder(db, scope)))?.id ?? filter.shipToId;
  const cropId = (await references.one('crop', filter.crop, cropFinder(db)))?.id ?? filter.cropId;
  references.refuseUnknown();
  const unnamed = soldToId || shipToId ? [] : [{ field: 'soldTo', message: 'Sold To must be selected' }];
  refuseIfAny('A parent order is looked for among the orders of a customer.', unnamed);

  const before = filter.sequenceNumber && sequencesBefore[filter.sequenceNumber];
  const rows = await ordersIn(db, scope)
    .selectAll()
    .where(
      allOf(
        equals('soldToId', soldToId),
        equals('shipToId', shipToId),
        equals('cropId', cropId),
        isAmong('status', filter.status?.length ? filter.status.flat() : parentStatuses),
        before && someOf(...before.map((each) => equals('sequence', each) || sql<SqlBool>`"sequence" is null`)),
      ),
    )
    .orderBy('number', 'desc')
    .limit(mostCandidates)
    .execute();
  return (await presentOrders(db, rows)).map((order) => parentCandidate.parse(order));
}
