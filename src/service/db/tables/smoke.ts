import type { Generated } from 'kysely';
import type { Json } from '../values.ts';

export interface SmokeTables {
  /** `content` is a row of `orders`, and `history` its entries. */
  smokeOrders: { id: Generated<number>; content: Json; history: Json };
}
