import { shownName } from '../orders/files.ts';
import { shortenedName } from '../text.ts';

/** File systems count 255 bytes, and a character takes up to four. */
const longestName = 55;

/** A name that stays in its folder on any system: no path, no drive, no device, and not hidden. */
export function safeFileName(name: string): string {
  return shortenedName(shownName(name).replace(/[<>:"|?*]/g, '_'), longestName)
    .replace(/^\.|[. ]$/g, '_')
    .replace(/^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))/i, '_');
}

/** The name, else the first of `name (2)`, `name (3)` and so on that is not taken. Letter case tells no names apart. */
export function freeFileName(name: string, taken: readonly string[]): string {
  const keys = new Set(taken.map((each) => each.toLowerCase()));
  let free = name;
  for (let count = 2; keys.has(free.toLowerCase()); count++) free = name.replace(/(\.[^.]*)?$/, ` (${count})$1`);
  return free;
}
