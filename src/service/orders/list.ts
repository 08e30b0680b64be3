import { type SqlBool, sql } from 'kysely';
import type { Order } from '../../api/order.ts';
import type { Page } from '../../api/paging.ts';
import { wholeCompany } from '../../domain/access/scope.ts';
import { refuseIfAny } from '../../domain/errors.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { fold } from '../../domain/text.ts';
import { cropFinder } from '../catalogue/read.ts';
import { countryFinder } from '../countries/read.ts';
import { customerFinder } from '../customers/read.ts';
import { allOf, type Condition, contains, equals, isAmong, oneOf, someOf } from '../db/conditions.ts';
import { byNumber, byText, readPage, type SortKey } from '../db/paging.ts';
import { customersIn, inRegion, ordersIn, roomsIn } from '../db/scoped.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { providerFinder } from '../providers/read.ts';
import { idsOf, References } from '../references.ts';
import { assigneeFinder } from '../users/read.ts';
import { presentOrders } from './present.ts';

type Request = InputOfRoute<'orders', 'page'>;

const byCustomerName = (column: string): SortKey => ({
  kind: 'string',
  value: sql`(select "nameKey" from customers where customers.id = ${sql.ref(column)})`,
});

export async function pageOfOrders(request: Request, context: ReadContext): Promise<Page<Order>> {
  const { db, scope } = context;
  return readPage(request, {
    matching: ordersIn(db, scope).where(await filterOf(request, context)),
    select: (orders) => orders.selectAll(),
    id: 'orders.id',
    sorts: {
      applicationScheduledDate: byText('orders.applicationAt', { nullable: true }),
      number: byNumber('orders.number'),
      status: byNumber('orders.status'),
      type: byText('orders.type'),
      soldToName: byCustomerName('orders.soldToId'),
      shipToName: byCustomerName('orders.shipToId'),
    },
    defaultSort: { field: 'applicationScheduledDate', dir: 'desc' },
    present: (rows) => presentOrders(db, rows),
  });
}

async function filterOf(filter: Request, { db, scope, caller }: ReadContext): Promise<Condition> {
  const references = new References();
  const soldTo = await references.one('soldTo', filter.soldTo, customerFinder(db, scope));
  const shipTo = await references.one('shipTo', filter.shipTo, customerFinder(db, scope));
  const providers = await references.many('providers', filter.providers, providerFinder(db, scope));
  const crop = await references.one('crop', filter.crop, cropFinder(db));
  const applicator = await references.one('applicator', filter.applicator, assigneeFinder(db));
  await references.many('countries', filter.countries, countryFinder(db));
  references.refuseUnknown();

  const { customer, customerId, room, applicationScheduledFrom: from, applicationScheduledTo: to } = filter;
  if (from && to && to < from) {
    refuseIfAny('The period ends before it starts.', [
      { field: 'applicationScheduledTo', message: `${to} is before ${from}.` },
    ]);
  }
  const day = sql.ref(filter.dateField === 'completed' ? 'orders.completedDay' : 'orders.applicationDay');
  const season = filter.season ?? currentSeason;
  const customers = customer && customersIn(db, wholeCompany).select('id').where(contains('nameKey', customer));
  const rooms = room && roomsIn(db, wholeCompany).select('rooms.id').where('rooms.nameKey', '=', fold(room));

  return allOf(
    inRegion('orders.region', filter.region, caller),
    season.toLowerCase() !== 'all' &&
      equals('orders.season', season.toUpperCase() === currentSeason ? currentSeason : season),
    filter.ids && isAmong('orders.id', filter.ids),
    oneOf('orders.status', filter.status?.flat()),
    oneOf('orders.type', filter.orderTypes),
    oneOf('orders.providerId', idsOf(providers, filter.providersIds)),
    oneOf('orders.countryCode', filter.countries),
    equals('orders.soldToId', soldTo?.id ?? filter.soldToId),
    equals('orders.shipToId', shipTo?.id ?? filter.shipToId),
    equals('orders.cropId', crop?.id ?? filter.cropId),
    equals('orders.roomId', filter.roomId),
    equals('orders.applicatorId', applicator?.id),
    typeof customerId === 'number' &&
      someOf(equals('orders.soldToId', customerId), equals('orders.shipToId', customerId)),
    customers && sql<SqlBool>`("orders"."soldToId" in ${customers} or "orders"."shipToId" in ${customers})`,
    rooms && sql<SqlBool>`"orders"."roomId" in ${rooms}`,
    from && sql<SqlBool>`${day} >= ${from}`,
    to && sql<SqlBool>`${day} <= ${to}`,
  );
}
