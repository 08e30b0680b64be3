const pageBytes = 1 << 20;
const blockLength = 1 << 16;

/** Texts packed as UTF-8 into pages outside the heap, since a large file has millions. */
export class PackedTexts {
  count = 0;
  private page = Buffer.allocUnsafe(pageBytes);
  private readonly pages = [this.page];
  private used = 0;
  /** Where each text ends, counted through all pages. It starts where the last ended, or else with its page. */
  private block = new Uint32Array(0);
  private readonly ends: Uint32Array[] = [];
  private readonly tooLongForPage = new Map<number, string>();

  add(whole: string): void {
    const text = whole.length * 3 < pageBytes ? whole : '';
    if (text !== whole) this.tooLongForPage.set(this.count, whole);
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

  textAt(index: number): string {
    const end = this.endOf(index);
    const pageStart = end - (end % pageBytes);
    const start = Math.max(index > 0 ? this.endOf(index - 1) : 0, pageStart);
    if (start === end) return this.tooLongForPage.get(index) ?? '';
    return this.pages[pageStart / pageBytes]?.toString('utf8', start - pageStart, end - pageStart) ?? '';
  }

  private endOf(index: number): number {
    return this.ends[Math.floor(index / blockLength)]?.[index % blockLength] ?? 0;
  }
}
