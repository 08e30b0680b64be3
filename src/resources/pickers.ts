import type { Api } from '../api/client.ts';
import type { Reference, Referred } from '../domain/fields.ts';
import type { RecordResource } from './record.ts';

export interface Candidate {
  label: string;
  reference: Reference;
  /** What names it on a command line. */
  word?: string;
}

/** What the form already holds. It narrows a list that has such a filter. */
export type Known = Partial<Record<'provider' | 'customer' | 'soldTo' | 'shipTo' | 'countryCode', unknown>>;

const shown = 20;
const customers = async (): Promise<unknown> => (await import('./customers.ts')).customers;
const places: Partial<Record<Referred, string>> = { soldTos: 'sold-to', shipTos: 'ship-to' };

const wordKeys: Partial<Record<Referred, string>> = {
  accountManagers: 'number',
  countries: 'code',
  crops: 'name',
  customers: 'number',
  materials: 'number',
  providers: 'plant',
  rooms: 'name',
  shipTos: 'number',
  soldTos: 'number',
  users: 'username',
  varieties: 'name',
};

export function wordOf(refersTo: Referred, item: object): string | undefined {
  const word: unknown = Reflect.get(item, wordKeys[refersTo] ?? 'id');
  return word ? String(word) : undefined;
}

/** Each has a `name` filter. */
const pickable: Partial<Record<Referred, () => Promise<unknown>>> = {
  accountManagers: async () => (await import('./account-managers.ts')).accountManagers,
  contacts: async () => (await import('./contacts.ts')).contacts,
  crops: async () => (await import('./crops.ts')).crops,
  customers,
  soldTos: customers,
  shipTos: customers,
  materials: async () => (await import('./materials.ts')).materials,
  providers: async () => (await import('./providers.ts')).providers,
  rateItems: async () => (await import('./rate-items.ts')).rateItems,
  rooms: async () => (await import('./rooms.ts')).rooms,
  users: async () => (await import('./users.ts')).assignees,
  varieties: async () => (await import('./varieties.ts')).varieties,
};

/** The first records whose name holds `text`, for a field that refers to one. */
export async function candidates(api: Api, refersTo: Referred, text: string, known: Known = {}): Promise<Candidate[]> {
  if (refersTo === 'countries')
    return (await (await import('./countries.ts')).countriesLike(api, text)).slice(0, shown);
  const resource = (await pickable[refersTo]?.()) as RecordResource;
  const wanted = {
    name: text,
    region: 'all',
    enabled: true,
    servedAs: places[refersTo],
    providers: known.provider,
    countries: refersTo === 'varieties' ? known.countryCode : undefined,
    customers: known.shipTo ?? known.customer ?? known.soldTo,
  };
  const filters = Object.fromEntries(Object.entries(wanted).filter(([key]) => key in resource.filters));
  const { content } = await resource.page(api)({ ...filters, pageSize: shown, total: 'none' } as never);
  return content.map((item) => ({
    label: resource.nameOf(item),
    reference: resource.referenceTo?.(item) ?? { id: Number(item.id) },
    word: wordOf(refersTo, item),
  }));
}
