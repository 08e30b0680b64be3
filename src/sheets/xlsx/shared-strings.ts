import { limits, overLimit } from '../limits.ts';
import type { Archive } from './archive.ts';
import { CellText } from './cell-text.ts';
import { visit } from './xml.ts';

const pageBytes = 1 << 20;
const blockLength = 1 << 16;
const recentSlots = 1 << 12;
const recentCharacters = 4_000_000;

/** Strings packed as UTF-8 into pages outside the heap, since a large workbook has millions. */
class SharedStrings {
  count = 0;
  private page = Buffer.allocUnsafe(pageBytes);
  private readonly pages = [this.page];
  private used = 0;
  /** Where each string ends, counted through all pages. It starts where the last ended, or else with its page. */
  private block = new Uint32Array(0);
  private readonly ends: Uint32Array[] = [];
  /** Most cells repeat a recent text, and so share one string. */
  private readonly recent: string[] = Array(recentSlots).fill('');
  private readonly recentIndexes = new Int32Array(recentSlots).fill(-1);
  private recentSize = 0;

  add(text: string): void {
    if (this.used + text.length * 3 >= pageBytes) {
      this.page = Buffer.allocUnsafe(pageBytes);
      this.pages.push(this.page);
      this.used = 0;
    }
    if (this.count % blockLength === 0) {
      this.block = new Uint32Array(blockLength);
      this.ends.push(this.block);
    }
    if (text !== '') this.used += this.page.write(text, this.used);
    this.block[this.count++ % blockLength] = (this.pages.length - 1) * pageBytes + this.used;
  }

  get(index: number): string | undefined {
    if (!Number.isInteger(index) || index < 0 || index >= this.count) return undefined;
    const slot = index % recentSlots;
    if (this.recentIndexes[slot] === index) return this.recent[slot];
    const end = this.endOf(index);
    const pageStart = end - (end % pageBytes);
    const start = Math.max(index > 0 ? this.endOf(index - 1) : 0, pageStart);
    const text = this.pages[pageStart / pageBytes]?.toString('utf8', start - pageStart, end - pageStart) ?? '';
    const size = this.recentSize + text.length - (this.recent[slot]?.length ?? 0);
    if (size <= recentCharacters) {
      this.recentSize = size;
      this.recentIndexes[slot] = index;
      this.recent[slot] = text;
    }
    return text;
  }

  private endOf(index: number): number {
    return this.ends[Math.floor(index / blockLength)]?.[index % blockLength] ?? 0;
  }
}

export type { SharedStrings };

export async function readSharedStrings(archive: Archive, part: string | undefined): Promise<SharedStrings> {
  const strings = new SharedStrings();
  if (!part) return strings;
  if (archive.sizeOf(part) > limits.sharedBytes) throw overLimit(archive.name, 'sharedBytes');
  const text = new CellText(archive.name);
  await visit(archive, part, {
    open: (tag) => text.open(tag),
    text: (piece) => text.add(piece),
    close(tag) {
      if (tag !== 'si') return text.close(tag);
      if (strings.count === limits.sharedStrings) throw overLimit(archive.name, 'sharedStrings');
      strings.add(text.take());
    },
  });
  return strings;
}
