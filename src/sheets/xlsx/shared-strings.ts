import { limits, overLimit } from '../limits.ts';
import { PackedTexts } from '../packed-texts.ts';
import type { Archive } from './archive.ts';
import { CellText } from './cell-text.ts';
import { visit } from './xml.ts';

const recentSlots = 1 << 12;
const recentCharacters = 4_000_000;

class SharedStrings extends PackedTexts {
  /** Most cells repeat a recent text, and so share one string. */
  private readonly recent: string[] = Array(recentSlots).fill('');
  private readonly recentIndexes = new Int32Array(recentSlots).fill(-1);
  private recentSize = 0;

  get(index: number): string | undefined {
    if (!Number.isInteger(index) || index < 0 || index >= this.count) return undefined;
    const slot = index % recentSlots;
    if (this.recentIndexes[slot] === index) return this.recent[slot];
    const text = this.textAt(index);
    const size = this.recentSize + text.length - (this.recent[slot]?.length ?? 0);
    if (size <= recentCharacters) {
      this.recentSize = size;
      this.recentIndexes[slot] = index;
      this.recent[slot] = text;
    }
    return text;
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
