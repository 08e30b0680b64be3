import type * as z from 'zod';
import type { address } from '../api/schemas.ts';

type Address = z.output<typeof address>;

export function addressOf({ street, postalCode, city, state, countryCode }: Address): Address {
  return { street, postalCode, city, state, countryCode };
}
