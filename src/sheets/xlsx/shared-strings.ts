import type { Archive } from './archive.ts';
import { CellText } from './cell-text.ts';
import { visit } from './xml.ts';

const pageBytes = 1 << 20;
const lengthBytes = 4;

/** Strings packed as UTF-8 into pages outside the heap, since a large workbook has millions. */
export class SharedStrings {
  private page = Buffer.allocUnsafe(pageBytes);
  private readonly pages = [this.page];
  private used = 0;
  private starts = new Uint32Array(1024);
  private count = 0;

  add(text: string): void {
    if (this.used + lengthBytes + text.length * 3 > pageBytes) {
      this.page = Buffer.allocUnsafe(pageBytes);
      this.pages.push(this.page);
      this.used = 0;
    }
    if (this.count === this.starts.length) {
      const grown = new Uint32Array(this.count * 2);
      grown.set(this.starts);
      this.starts = grown;
    }
    this.starts[this.count++] = (this.pages.length - 1) * pageBytes + this.used;
    const length = this.page.write(text, this.used + lengthBytes);
    this.used = this.page.writeUInt32LE(length, this.used) + length;
  }

  get(index: number): string | undefined {
    const start = index < this.count ? this.starts[index] : undefined;
    if (start === undefined) return undefined;
    const page = this.pages[Math.floor(start / pageBytes)];
    const offset = (start % pageBytes) + lengthBytes;
    return page?.toString('utf8', offset, offset + page.readUInt32LE(offset - lengthBytes));
  }
}

export async function readSharedStrings(archive: Archive, part: string | undefined): Promise<SharedStrings> {
  const strings = new SharedStrings();
  if (!part) return strings;
  const text = new CellText(archive.name);
  await visit(archive, part, {
    open: (tag) => text.open(tag),
    text: (piece) => text.add(piece),
    close: (tag) => (tag === 'si' ? strings.add(text.take()) : text.close(tag)),
  });
  return strings;
}
