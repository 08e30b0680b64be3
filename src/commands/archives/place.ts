import type { Api } from '../../api/client.ts';
import { archivedError, archiveName, inArchive } from '../../domain/archives/archive.ts';
import { PlannerError } from '../../domain/errors.ts';
import { largestInteger } from '../../domain/field-kinds.ts';
import { orderNumber } from '../orders/number.ts';

export const archiveArgument = { ...archiveName, label: "The archive's name", placeholder: 'ARCHIVE' };
export const placeArguments = { archive: archiveArgument, number: orderNumber };

export type Place = Record<'archiveId' | 'orderId', number>;

/** People know an archive by its name and an order by its number; the spec's routes take their ids. */
export async function placeOf(api: Api, name: string, number: number): Promise<Place> {
  const archive = await api.archives.find({ name });
  const [order] = number > largestInteger ? [] : (await api.archives.page({ numbers: number, total: 'none' })).content;
  if (order?.archive.id === archive.id) return { archiveId: archive.id, orderId: order.id };
  if (order) throw archivedError(number, order.archive.name);
  throw new PlannerError('not_found', `There is no order ${number} ${inArchive(archive.name)}.`, {
    hint: `"planner search ${number}" looks among the live orders too.`,
  });
}
