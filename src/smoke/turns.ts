import { areaOf, type Check } from './check.ts';

const isAlone = (check: Check): boolean => check.undoes ?? ['service', 'write'].includes(areaOf(check));

/** Makes the checks in their order, `most` at once. One that must wait for another takes no place meanwhile. */
export async function inTurns(plan: Check[], most: number, make: (check: Check) => Promise<void>): Promise<void> {
  const alone = new Set(plan.filter(isAlone));
  const unfinished = new Set(plan);
  const running = new Map<Check, Promise<unknown>>();
  while (unfinished.size > 0) {
    const earlier: Check[] = [];
    for (const check of unfinished) {
      const mustWait = earlier.some((other) => alone.has(check) || alone.has(other) || check.needs.includes(other));
      if (!mustWait && !running.has(check) && running.size < most) {
        const end = (): boolean => running.delete(check) && unfinished.delete(check);
        running.set(check, make(check).then(end));
      }
      earlier.push(check);
    }
    await Promise.race(running.values());
  }
}
