import type { OrderForm } from '../../api/routes/order-form.ts';
import type { Reference } from '../../domain/fields.ts';
import { materialTypesOf } from '../../domain/materials/programmes.ts';
import { customers } from '../../resources/customers.ts';
import type { Candidate } from '../../resources/pickers.ts';
import { providers } from '../../resources/providers.ts';
import type { Shell } from '../shell/shell.ts';
import { candidateOf } from './values.ts';

const page = { pageSize: 50, total: 'none' } as const;

/** Those of the region in view. A role that has no region to choose gets all within its reach. */
export async function providersOnOffer(shell: Shell, text: string): Promise<Candidate[]> {
  const by = /^\d{4,}$/.test(text) ? { number: text } : { name: text };
  const { content } = await shell.session.api.providers.page({ ...page, ...by, region: shell.state.region });
  return content.map((provider) => candidateOf(provider, providers.nameOf(provider)));
}

/** By name or SAP number. Without a provider, the list starts with the region in view, and a search reaches all. */
export async function customersOnOffer(
  shell: Shell,
  servedAs: 'sold-to' | 'ship-to',
  provider: unknown,
  text: string,
): Promise<Candidate[]> {
  const region = text || provider ? 'all' : shell.state.region;
  const filter = { ...page, enabled: true, servedAs, providers: provider as Reference | undefined, region };
  const searches = [...(/^\d+$/.test(text) ? [{ number: text }] : []), { name: text }];
  const pages = await Promise.all(searches.map((by) => shell.session.api.customers.page({ ...filter, ...by })));
  return pages
    .flatMap(({ content }) => content)
    .map((each) => ({ ...candidateOf(each, customers.nameOf(each)), word: each.number ?? undefined }));
}

export async function materialsOnOffer(shell: Shell, { values }: OrderForm, name: string): Promise<Candidate[]> {
  const materialTypes = materialTypesOf(values as Parameters<typeof materialTypesOf>[0]);
  const { content } = await shell.session.api.materials.page({ ...page, name, materialTypes, enabled: true });
  return content.map(({ name: label, number }) => ({ label, reference: number, word: number }));
}
