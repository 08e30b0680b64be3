import type { Order } from '../../api/order.ts';
import { addressOf } from '../address.ts';
import { isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import { currentRecords, type Referents, referentsOf } from '../orders/referents.ts';

/** All that a document says of an order. It is plain JSON, so a stored copy prints the same. */
export interface Printable {
  order: Order;
  /** The slots of the country's comments, in the order's language. */
  comments: (string | null)[];
  roomComments: string | null;
  /** The provider, as a DDT names it. */
  sender: { address: Order['shipTo']['address']; vatId: string | null } | null;
}

export function printableOf(
  order: Order,
  { providers, rooms }: Referents,
  templates: Row<'commentTemplates'>[],
): Printable {
  const provider = providers(order.provider.id);
  const own = templates.find(
    ({ countryCode, language }) => countryCode === order.shipTo.address.countryCode && language === order.language,
  );
  return {
    order,
    comments: own ? fromJson(own.comments) : [],
    roomComments: order.room && rooms(order.room.id).roomComments,
    sender: { address: addressOf(provider), vatId: provider.vatId },
  };
}

/** Adds to presented orders what their documents need besides, as it is now. */
export async function printablesOf(db: Reader, orders: Order[]): Promise<Printable[]> {
  const referring = orders.map(({ provider, room }) => ({ providerId: provider.id, roomId: room?.id }));
  const referents = await referentsOf(referring, currentRecords(db));
  const countries = [...new Set(orders.map(({ shipTo }) => shipTo.address.countryCode))];
  const templates = await db
    .selectFrom('commentTemplates')
    .selectAll()
    .where(isAmong('countryCode', countries))
    .execute();
  return orders.map((order) => printableOf(order, referents, templates));
}
