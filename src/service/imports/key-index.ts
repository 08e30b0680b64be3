import { PackedTexts } from '../../sheets/packed-texts.ts';

const none = -1;

function hashOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

function grown(numbers: Int32Array): Int32Array {
  const longer = new Int32Array(numbers.length * 2);
  longer.set(numbers);
  return longer;
}

/**
 * The rows that have each key, outside the heap. A `Map` of a million keys takes 80 MB, and V8 lets the heap grow to
 * several times what it holds.
 */
export class KeyIndex {
  private readonly texts = new PackedTexts();
  /** By a key's place in `texts`. */
  private hashes: Int32Array = new Int32Array(16);
  private lastRows: Int32Array = new Int32Array(16);
  /** By row: the one before it with the same key. */
  private earlierRows: Int32Array = new Int32Array(16);
  private rowCount = 0;
  /** An open hash table of the keys' places, at most half full. */
  private slots = new Int32Array(32).fill(none);

  /** The key of the next row. */
  add(key: string): void {
    const row = this.rowCount++;
    if (row === this.earlierRows.length) this.earlierRows = grown(this.earlierRows);
    if (this.texts.count === this.hashes.length) this.makeRoom();
    const hash = hashOf(key);
    const slot = this.slotOf(hash, key);
    let place = this.slots[slot] ?? none;
    this.earlierRows[row] = place === none ? none : (this.lastRows[place] ?? none);
    if (place === none) {
      place = this.texts.count;
      this.texts.add(key);
      this.hashes[place] = hash;
      this.slots[slot] = place;
    }
    this.lastRows[place] = row;
  }

  /** In the order in which they first came. */
  *keys(): Iterable<string> {
    for (let place = 0; place < this.texts.count; place++) yield this.texts.textAt(place);
  }

  rowsOf(key: string): number[] {
    const place = this.slots[this.slotOf(hashOf(key), key)] ?? none;
    const rows: number[] = [];
    if (place === none) return rows;
    for (let row = this.lastRows[place] ?? none; row !== none; row = this.earlierRows[row] ?? none) rows.push(row);
    return rows.reverse();
  }

  /** The slot that holds the key, or else the free one where it belongs. */
  private slotOf(hash: number, key?: string): number {
    const mask = this.slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const place = this.slots[slot] ?? none;
      if (place === none || (this.hashes[place] === hash && this.texts.textAt(place) === key)) return slot;
    }
  }

  private makeRoom(): void {
    this.hashes = grown(this.hashes);
    this.lastRows = grown(this.lastRows);
    this.slots = new Int32Array(this.hashes.length * 2).fill(none);
    for (let place = 0; place < this.texts.count; place++) this.slots[this.slotOf(this.hashes[place] ?? 0)] = place;
  }
}
