import { areaOf, type Check, type Run, type SmokeOptions } from './check.ts';
import { adminChecks } from './checks/admin.ts';
import { authChecks, signOut } from './checks/auth.ts';
import { doseChecks } from './checks/doses.ts';
import { fileChecks } from './checks/files.ts';
import { masterDataChecks } from './checks/master-data.ts';
import { orderChecks } from './checks/orders.ts';
import { planningChecks } from './checks/planning.ts';
import { serviceChecks } from './checks/service.ts';
import { writeChecks } from './checks/write.ts';

/** In the order in which they are made. */
const everyCheck = [
  ...serviceChecks,
  ...authChecks,
  ...orderChecks,
  ...planningChecks,
  ...masterDataChecks,
  ...doseChecks,
  ...fileChecks,
  ...adminChecks,
  ...writeChecks,
  signOut,
];

export function isAskedFor(check: Pick<Check, 'name'>, { only, write = false }: SmokeOptions): boolean {
  const area = areaOf(check);
  return area === 'write' ? write : (only?.includes(area) ?? true);
}

/** The checks that were asked for, with those that they need. */
export function planOf(run: Run): Check[] {
  const withNeeds = (check: Check): Check[] => [check, ...check.needs.flatMap(withNeeds)];
  const possible = everyCheck.filter((check) => check.applies?.(run) ?? true);
  const chosen = new Set(possible.filter((check) => isAskedFor(check, run.options)).flatMap(withNeeds));
  return possible.filter(
    (check) => chosen.has(check) || (check.undoes && check.needs.every((need) => chosen.has(need))),
  );
}
