import { dayInMs } from '../days.ts';
import { type FieldError, PlannerError, refuseIfAny } from '../errors.ts';
import type { Period } from '../orders/periods.ts';
import { counted } from '../text.ts';

// The limits of the spec's own download links.

const mostDays = 15;
const mostOrders = 2000;
const unlimited = '"planner exports orders" and POST /v1/planner/exports/orders have no such limit.';

interface Range {
  applicationScheduledFrom?: string | null;
  applicationScheduledTo?: string | null;
  period?: Period | null;
}

export function refuseLongRange(range: Range): void {
  refuseIfAny(`The date range of an export is at most ${mostDays} days.`, rangeErrors(range), unlimited);
}

function rangeErrors({ applicationScheduledFrom: from, applicationScheduledTo: to, period }: Range): FieldError[] {
  if (period?.endsWith('month')) return [{ field: 'period', message: 'A month is longer. Give a first and last day.' }];
  if (!from && !to) return [];
  if (!from) return [{ field: 'applicationScheduledFrom', message: 'Give the first day too.' }];
  if (!to) return [{ field: 'applicationScheduledTo', message: 'Give the last day too.' }];
  const days = (Date.parse(to) - Date.parse(from)) / dayInMs + 1;
  return days > mostDays ? [{ field: 'applicationScheduledTo', message: `${from} to ${to} is ${days} days.` }] : [];
}

export function tooManyOrders(count: number): PlannerError | undefined {
  if (count <= mostOrders) return undefined;
  const message = `The export has ${counted(count, 'order')}, and its limit is ${counted(mostOrders, 'order')}.`;
  return new PlannerError('invalid', message, { errorCode: 'overload', hint: `Narrow the filters. ${unlimited}` });
}
