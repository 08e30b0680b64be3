import { IANAZone, type Zone } from 'luxon';
import { dayInMs } from '../days.ts';

const mostDaysKept = 10_000;

/** Luxon asks Intl for every offset, which is slow. This asks once for each day on which the clocks do not change. */
class RememberingZone extends IANAZone {
  private readonly atMidnight = new Map<number, number>();

  override offset(time: number): number {
    const day = Math.floor(time / dayInMs);
    const first = this.offsetAtStartOf(day);
    return first === this.offsetAtStartOf(day + 1) ? first : super.offset(time);
  }

  private offsetAtStartOf(day: number): number {
    if (this.atMidnight.size > mostDaysKept) this.atMidnight.clear();
    const offset = this.atMidnight.get(day) ?? super.offset(day * dayInMs);
    this.atMidnight.set(day, offset);
    return offset;
  }
}

const zones = new Map<string, Zone>();

export function zoneNamed(name: string): Zone {
  const zone = zones.get(name) ?? new RememberingZone(name);
  zones.set(name, zone);
  return zone;
}
