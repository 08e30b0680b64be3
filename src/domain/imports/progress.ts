import { counted } from '../text.ts';

/** How far one step of an import has come. */
export interface Progress {
  /** Such as `Reading rooms.xlsx`. */
  step: string;
  rows: number;
  /** An estimate while a file is read, and 0 until there is one. */
  total: number;
  /** Since the step began. */
  seconds: number;
}

const grouped = (count: number): string => counted(Math.round(count), '', '').trim();

/** `Writing: 30,000 of 100,000 rows, 15,000 rows/s, 5 s left` */
export function progressText({ step, rows, total, seconds }: Progress): string {
  if (rows === 0 || seconds === 0) return step;
  const rate = rows / seconds;
  const left = Math.ceil((total - rows) / rate);
  const end = left <= 0 ? 'finishing' : `${left < 100 ? `${left} s` : `${Math.ceil(left / 60)} min`} left`;
  return `${step}: ${grouped(rows)} of ${counted(total, 'row')}, ${grouped(rate)} rows/s, ${end}`;
}
