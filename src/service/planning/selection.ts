import { listedRegion } from '../../domain/access/scope.ts';
import { refuseIfAny } from '../../domain/errors.ts';
import type { Region } from '../../domain/master-data/regions.ts';
import { type Period, periodErrors } from '../../domain/planning/period.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { providerIdsOf } from '../providers/read.ts';
import { idsOf, References } from '../references.ts';
import { assigneeFinder } from '../users/read.ts';

/** Whose work is asked for. An empty list asks for nobody in particular. */
export interface Selection {
  providerIds: number[];
  userIds: number[];
  region: Region | null;
}

export async function selectionOf(filter: InputOfRoute<'planning', 'users'>, context: ReadContext): Promise<Selection> {
  const references = new References();
  const providerIds = await providerIdsOf(filter, references, context);
  const people = [...(filter.applicators ?? []), ...(filter.applicatorsIds ?? []).map((id) => ({ id }))];
  const userIds = idsOf(await references.many('applicators', people, assigneeFinder(context.db)));
  references.refuseUnknown();
  // Whoever is named is shown in full: a person's calendar must not stop at the border of a region.
  const region = listedRegion(
    context.caller,
    filter.region ?? (providerIds.length + userIds.length > 0 ? 'all' : null),
  );
  return { providerIds, userIds, region: region === 'all' ? null : region };
}

/** The period that was asked for, if any. */
export function askedPeriod({ from, to }: { from?: string | null; to?: string | null }): Period | undefined {
  if (!from && !to) return undefined;
  const missing = { field: from ? 'to' : 'from', message: 'A period needs its first and its last day.' };
  refuseIfAny('The period is wrong.', from && to ? periodErrors({ from, to }) : [missing]);
  return { from, to } as Period;
}
