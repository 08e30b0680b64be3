/** A cell's text without what nobody can see: padding, no-break spaces, and accents that are stored apart. */
export function cleaned(cell: string): string {
  // Most text is Latin, Greek, Cyrillic, kana or kanji that is already composed.
  if (!/[^ -~\u00A1-\u02FF\u0388-\u0482\u3041-\u3096\u30A0-\u30FF\u4E00-\u9FFF]/.test(cell)) return cell.trim();
  return cell
    .replace(/[\u00A0\u2007\u202F]/g, ' ')
    .replace(/[\u200B\uFEFF]/g, '')
    .trim()
    .normalize('NFC');
}

export const textAsRead = (text: string): string => cleaned(text).replace(/\r\n?/g, '\n');

function asRead(value: unknown): string {
  if (Array.isArray(value)) return value.map(asRead).sort().join();
  return textAsRead(String(value ?? ''));
}

/** Whether two values would be read alike from a file. So an export that comes back changes no text that was typed. */
export function readAlike(one: unknown, other: unknown): boolean {
  return one === other || asRead(one) === asRead(other);
}

/** The values that would change a record. A new one has nothing to clear. */
export function differing<Values extends object>(wanted: Values, stored: object = {}): Partial<Values> {
  const entries = Object.entries(wanted).filter(
    ([key, value]) => value !== undefined && !readAlike(value, Reflect.get(stored, key)),
  );
  return Object.fromEntries(entries) as Partial<Values>;
}
