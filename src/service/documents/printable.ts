import type { Order } from '../../api/order.ts';
import { wholeCompany } from '../../domain/access/scope.ts';
import { addressOf } from '../address.ts';
import { isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { providersIn, roomsIn } from '../db/scoped.ts';
import { fromJson } from '../db/values.ts';

/** All that a document says of an order. It is plain JSON, so a stored copy prints the same. */
export interface Printable {
  order: Order;
  /** The slots of the country's comments, in the order's language. */
  comments: (string | null)[];
  roomComments: string | null;
  /** The provider, as a DDT names it. */
  sender: { address: Order['shipTo']['address']; vatId: string | null } | null;
}

/** Adds to presented orders what their documents need besides. A provider or room that is gone is left out. */
export async function printablesOf(db: Reader, orders: Order[]): Promise<Printable[]> {
  const among = <Value>(of: (order: Order) => Value | Value[]): Value[] => [...new Set(orders.flatMap(of))];
  const providers = await providersIn(db, wholeCompany)
    .selectAll()
    .where(
      isAmong(
        'id',
        among(({ provider }) => provider.id),
      ),
    )
    .execute();
  const rooms = await roomsIn(db, wholeCompany)
    .select(['rooms.id', 'roomComments'])
    .where(
      isAmong(
        'rooms.id',
        among(({ room }) => room?.id ?? []),
      ),
    )
    .execute();
  const templates = await db
    .selectFrom('commentTemplates')
    .selectAll()
    .where(
      isAmong(
        'countryCode',
        among(({ shipTo }) => shipTo.address.countryCode),
      ),
    )
    .execute();

  const senders = new Map(providers.map((row) => [row.id, { address: addressOf(row), vatId: row.vatId }]));
  const roomComments = new Map(rooms.map((row) => [row.id, row.roomComments]));
  const comments = new Map(
    templates.map((row) => [`${row.countryCode} ${row.language}`, fromJson<Printable['comments']>(row.comments)]),
  );
  return orders.map((order) => ({
    order,
    comments: comments.get(`${order.shipTo.address.countryCode} ${order.language}`) ?? [],
    roomComments: (order.room && roomComments.get(order.room.id)) ?? null,
    sender: senders.get(order.provider.id) ?? null,
  }));
}
