import { type CustomerType, customerTypes } from './customers.ts';

/** That a provider serves a customer. `type` is set when it serves a customer of both types as only one. */
export interface Link {
  providerId: number;
  type: CustomerType | null;
}

export function servedAs(link: Pick<Link, 'type'>, customerType: CustomerType): CustomerType {
  return customerType === customerTypes.both ? (link.type ?? customerType) : customerType;
}

interface LinkChanges {
  /** Takes the place of the providers that there were. */
  whole?: number[];
  add: number[];
  remove: number[];
  types: ReadonlyMap<number, CustomerType>;
}

export function changedLinks(links: Link[], { whole, add, remove, types }: LinkChanges, type: CustomerType): Link[] {
  const ids = new Set([...(whole ?? links.map(({ providerId }) => providerId)), ...add]);
  return [...ids]
    .filter((providerId) => !remove.includes(providerId))
    .map((providerId) => {
      const asked = types.get(providerId) ?? links.find((link) => link.providerId === providerId)?.type ?? null;
      const narrowed = servedAs({ type: asked }, type);
      return { providerId, type: narrowed === type ? null : narrowed };
    });
}
