import { Convention, type Converted, type Readings } from './convention.ts';
import { halfWidth, quoted } from './rows.ts';

type DateOrder = 'dmy' | 'mdy';

const noDate = /^(0|0{8}|00[./-]00[./-]0000|0000[./-]00[./-]00)?$/;
const yearFirst = /^(\d{4})(?:[./-](\d\d?)[./-](\d\d?)|(\d\d)(\d\d))$/;
const yearLast = /^(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4})$/;
const timeOfDay = /(?:T|,? )([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)?(?: ?([AP])M)?(Z|[+-]\d\d:?\d\d)?$/i;
const invalid = 'is not a date: write it as 2026-12-31 or 31.12.2026';
const noSuchDay = 'is not a date: the calendar has no such day';

/**
 * Turns one column into ISO dates. Observe every cell first, then convert each.
 * A real date cell is ISO text by now, so it is never ambiguous and its kind is not needed.
 */
export class DateColumn {
  private readonly convention: Convention<DateOrder>;

  constructor(options: { dateOrder?: DateOrder } = {}) {
    this.convention = new Convention('--date-order', options.dateOrder);
  }

  observe(text = ''): void {
    const day = withoutTime(text);
    if (!day.includes('.')) this.convention.observe(readings(day));
  }

  /** The day alone, as `2026-12-31`. */
  convert(text = ''): Converted {
    const day = withoutTime(text);
    if (noDate.test(day)) return { value: null };
    const [, year, month, date, packedMonth, packedDate] = yearFirst.exec(day) ?? [];
    if (!year && !day.includes('.')) return this.convention.choose(readings(day), quoted(text), invalid);
    // With dots the day comes first, in SAP as everywhere.
    const value = year
      ? isoDate(year, month ?? packedMonth, date ?? packedDate)
      : readings(day).find(([order]) => order === 'dmy')?.[1];
    if (value) return { value };
    return { problem: `${quoted(text)} ${year || Number(yearLast.exec(day)?.[3]) <= 12 ? noSuchDay : invalid}` };
  }

  /** The day with whatever time and offset the cell gives, as `2026-12-31T08:30:00`. */
  convertWithTime(text = ''): Converted {
    const day = this.convert(text);
    const [, hour, minute, second = '00', half, offset = ''] = timeOfDay.exec(halfWidth(text).trim()) ?? [];
    if (!day.value || !hour) return day;
    const hours = half ? (Number(hour) % 12) + (half.toUpperCase() === 'P' ? 12 : 0) : hour;
    return { value: `${day.value}T${String(hours).padStart(2, '0')}:${minute}:${second}${offset.toUpperCase()}` };
  }
}

function withoutTime(text: string): string {
  return halfWidth(text).trim().replace(timeOfDay, '');
}

function readings(day: string): Readings<DateOrder> {
  const [, first, , second, year] = yearLast.exec(day) ?? [];
  if (!year) return [];
  const both: Readings<DateOrder> = [
    ['dmy', isoDate(year, second, first)],
    ['mdy', isoDate(year, first, second)],
  ];
  return both.filter(([, value]) => value !== '');
}

/** Empty for a day that the calendar does not have. */
function isoDate(year: string, month = '', day = ''): string {
  const iso = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return year !== '0000' && new Date(iso).toJSON()?.startsWith(iso) ? iso : '';
}
