import type { Archive } from './archive.ts';
import { visitLayout } from './xml.ts';

/** As much of a number format as changes what a cell means. A mask is zeros and separators: `00000`, `00-000`. */
export type NumberFormat = 'date' | 'time' | { mask: string } | undefined;

/** The number format of each cell style, by style index. */
export async function readFormats(archive: Archive, part: string | undefined): Promise<NumberFormat[]> {
  if (!part) return [];
  const custom = new Map<number, NumberFormat>();
  const ids: number[] = [];
  let section = '';
  await visitLayout(archive, part, {
    open(tag, attributes) {
      const id = Number(attributes.get('numFmtId'));
      if (tag === 'numFmts' || tag === 'cellXfs') section = tag;
      else if (tag === 'numFmt' && section === 'numFmts')
        custom.set(id, customFormat(attributes.get('formatCode') ?? ''));
      else if (tag === 'xf' && section === 'cellXfs') ids.push(id);
    },
    close(tag) {
      if (tag === section) section = '';
    },
  });
  return ids.map((id) => (custom.has(id) ? custom.get(id) : builtInFormat(id)));
}

function builtInFormat(id: number): NumberFormat {
  const within = (first: number, last: number) => id >= first && id <= last;
  if (within(18, 21) || within(32, 33) || within(45, 47)) return 'time';
  // From 27 on, these are the East Asian and Thai dates.
  return within(14, 22) || within(27, 36) || within(50, 58) || within(71, 81) ? 'date' : undefined;
}

function customFormat(code: string): NumberFormat {
  const positive = code.slice(0, 255).split(';')[0] ?? '';
  const mask = positive.replace(/\[[^\]]*\]|["\\]/g, '');
  if (/^0[0 -]*0$/.test(mask)) return { mask };
  const tokens = positive.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi, '');
  if (/[dy]|mmm/i.test(tokens)) return 'date';
  if (/[hs]/i.test(tokens)) return /[#?]/.test(tokens) ? undefined : 'time';
  return /m/i.test(tokens) && !/[0#?]/.test(tokens) ? 'date' : undefined;
}
