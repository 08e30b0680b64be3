import type { OrderForm } from '../../api/routes/order-form.ts';
import { materialTypesOf } from '../../domain/materials/programmes.ts';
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

export async function materialsOnOffer(shell: Shell, { values }: OrderForm, name: string): Promise<Candidate[]> {
  const materialTypes = materialTypesOf(values as Parameters<typeof materialTypesOf>[0]);
  const { content } = await shell.session.api.materials.page({ ...page, name, materialTypes, enabled: true });
  return content.map(({ name: label, number }) => ({ label, reference: number, word: number }));
}
