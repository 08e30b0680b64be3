import { plainDecimal } from '../../domain/exponents.ts';

const secondsADay = 86_400;
const lastSerial = 2_958_465;

/** A stored number in plain decimals, to the 15 digits that Excel shows. Nothing, if it is not a number. */
export function numberText(stored: string): string | undefined {
  if (/^(0|-?[1-9]\d*)$/.test(stored)) return stored;
  const value = Number(stored);
  if (!Number.isFinite(value)) return undefined;
  const text = String(stored.length > 15 ? Number(value.toPrecision(15)) : value);
  return text.includes('e') ? plainDecimal(text) : text;
}

/** A whole number laid into a mask such as `00-000`. Any other number is left as it is. */
export function maskedText(number: string, mask: string): string {
  if (!/^\d+$/.test(number)) return number;
  const digits = [...number];
  const filled = [...mask].reduceRight((text, slot) => (slot === '0' ? (digits.pop() ?? '0') : slot) + text, '');
  return digits.join('') + filled;
}

/** A date serial as `2026-12-31`, `2026-12-31T08:30:00` or, without a day, `08:30:00`. */
export function serialText(serial: number, format: 'date' | 'time', date1904: boolean): string | undefined {
  if (serial < 0 || serial >= lastSerial + 1 - (date1904 ? 1462 : 0)) return undefined;
  // The 1900 system counts a 29 February 1900 that never was.
  const unixEpoch = date1904 ? 24_107 : serial < 60 ? 25_568 : 25_569;
  const iso = new Date((Math.round(serial * secondsADay) - unixEpoch * secondsADay) * 1000).toISOString();
  if (serial < 1 && (format === 'time' || !date1904)) return iso.slice(11, 19);
  return isoText(iso.slice(0, 19));
}

/** A stored ISO date, without its time when that is midnight. */
export function isoText(stored: string): string {
  return stored.replace(/(\.\d+)?Z?$/, '').replace(/T00:00(:00)?$/, '');
}
