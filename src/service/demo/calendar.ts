/** This part of the orders lies a year back, in the season before. */
const partOfLastSeason = 0.1;

/** The day by which each part of this season's orders is done. The harvest is at its height around today. */
const course = [
  { part: 0, day: -40 },
  { part: 0.45, day: -11 },
  { part: 0.78, day: 0 },
  { part: 1, day: 9 },
];

interface Due {
  /** From today. */
  day: number;
  isLastSeason: boolean;
}

function dayOfSeason(part: number): number {
  const from = course.findLast((each) => each.part <= part);
  const to = course.find((each) => each.part > part);
  if (!from || !to) throw new RangeError('A part lies between 0 and 1.');
  return Math.round(from.day + ((to.day - from.day) * (part - from.part)) / (to.part - from.part));
}

/** When the order at an index is due. A later one is never due earlier. */
export function dueAt(index: number, count: number): Due {
  const earlier = Math.floor(count * partOfLastSeason);
  return index < earlier
    ? { day: dayOfSeason(index / earlier) - 365, isLastSeason: true }
    : { day: dayOfSeason((index - earlier) / (count - earlier)), isLastSeason: false };
}

export function lastSeasonOf(today: Date): string {
  return String(today.getUTCFullYear() - 1);
}
