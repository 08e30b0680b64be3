import type { Api } from '../../api/client.ts';
import { endpointsOf } from '../../api/contract.ts';
import type { Page } from '../../api/paging.ts';
import type { Guard, RecordId } from '../../api/records.ts';
import { counted } from '../../domain/text.ts';
import { type Check, insist } from '../check.ts';
import { signedIn } from './auth.ts';

interface RecordReads {
  page(input: { pageSize: number }): Promise<Page<{ id: RecordId }>>;
  get(input: { id: RecordId }): Promise<{ id: RecordId }>;
  history(input: { id: RecordId }): Promise<unknown>;
}
type RecordFeature = { [F in keyof Api]: Api[F] extends RecordReads ? F : never }[keyof Api];

export const few = { pageSize: 5 };

export const totalOf = ({ totalElements = 0 }: Page<unknown>, one: string, many?: string): string =>
  counted(totalElements, one, many);

/** A page of a kind of record, then its first one and, where the role may, that one's history. */
export function recordCheck(name: Check['name'], feature: RecordFeature, one: string, many?: string): Check {
  return signedIn(name, async ({ api, probe }) => {
    const records: RecordReads = api[feature];
    const page = await records.page(few);
    const id = page.content[0]?.id;
    if (id !== undefined) {
      const read = await records.get({ id });
      insist(read.id === id, `Reading the ${one} ${id} gives ${read.id}.`);
      const history = (await endpointsOf(feature)).find((each) => each.name === 'history')?.route.policy as Guard;
      if (history === 'signedIn' || probe.may(history)) await records.history({ id });
    }
    return `${totalOf(page, one, many)}.`;
  });
}
