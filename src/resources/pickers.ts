import type { Api } from '../api/client.ts';
import type { Reference, Referred } from '../domain/fields.ts';
import type { RecordResource } from './record.ts';

export interface Candidate {
  label: string;
  reference: Reference;
}

const shown = 20;

/** Each has a `name` filter. */
const pickable: Partial<Record<Referred, () => Promise<unknown>>> = {
  rooms: async () => (await import('./rooms.ts')).rooms,
  users: async () => (await import('./users.ts')).assignees,
};

/** The first records whose name holds `text`, for a field that refers to one. */
export async function candidates(api: Api, refersTo: Referred, text: string): Promise<Candidate[]> {
  const resource = (await pickable[refersTo]?.()) as RecordResource;
  const wanted = { name: text, region: 'all', enabled: true };
  const filters = Object.fromEntries(Object.entries(wanted).filter(([key]) => key in resource.filters));
  const { content } = await resource.page(api)({ ...filters, pageSize: shown, total: 'none' } as never);
  return content.map((item) => ({
    label: resource.nameOf(item),
    reference: resource.referenceTo?.(item) ?? { id: Number(item.id) },
  }));
}
