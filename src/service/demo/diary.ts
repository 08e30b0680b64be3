import type { Assignee } from '../../domain/orders/order.ts';
import type { Random } from './random.ts';
import type { Branch } from './staff.ts';

const workingHours = [7, 8, 8, 9, 9, 10, 11, 13, 14, 15, 16];
const mostTries = 50;

/** An hour of an applicator, and the same hour of the next day of a validator. */
export interface Visit {
  /** From today. */
  day: number;
  hour: number;
  applicator: Assignee;
  validator: Assignee | null;
}

/** Who is busy when, so that nobody is booked twice by chance. */
export class Diary {
  private readonly busyByDay = new Map<number, Set<number>>();
  private readonly toBookAgain = new Map<Branch, Visit | null>();

  constructor(private readonly random: Random) {}

  book({ applicators }: Branch, day: number, isValidated: boolean): Visit {
    const { random } = this;
    const [thatDay, nextDay] = [this.busyOn(day), this.busyOn(day + 1)];
    for (let tries = 1; ; tries++) {
      const hour = random.pick(workingHours);
      const applicator = random.pick(applicators);
      const validator = isValidated ? (random.chance(0.6) ? applicator : random.pick(applicators)) : null;
      const slotOf = ({ id }: Assignee): number => id * 24 + hour;
      const isTaken = thatDay.has(slotOf(applicator)) || (validator !== null && nextDay.has(slotOf(validator)));
      if (isTaken && tries < mostTries) continue;
      thatDay.add(slotOf(applicator));
      if (validator) nextDay.add(slotOf(validator));
      return { day, hour, applicator, validator };
    }
  }

  /** As `book`, but a branch's second such visit falls on its first, which leaves its planner a conflict to mend. */
  bookCarelessly(branch: Branch, day: number, isValidated: boolean): Visit {
    const first = this.toBookAgain.get(branch);
    if (first && !isValidated === !first.validator) {
      this.toBookAgain.set(branch, null);
      return first;
    }
    const visit = this.book(branch, day, isValidated);
    if (first !== null) this.toBookAgain.set(branch, visit);
    return visit;
  }

  forgetBefore(day: number): void {
    for (const each of this.busyByDay.keys()) if (each < day) this.busyByDay.delete(each);
  }

  private busyOn(day: number): Set<number> {
    const busy = this.busyByDay.get(day) ?? new Set();
    this.busyByDay.set(day, busy);
    return busy;
  }
}
