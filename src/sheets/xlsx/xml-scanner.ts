/** Tags come without their prefix. */
export interface XmlVisitor {
  /** The attributes hold only during the call. */
  open(tag: string, attributes: Attributes): void;
  close?(tag: string): void;
  text?(text: string): void;
}

export interface Attributes {
  get(name: string): string | undefined;
  /** The attribute of that name under any prefix, such as `r:id`. */
  getPrefixed(name: string): string | undefined;
}

const carriageReturn = 0x0d;
const space = 0x20;
const bang = 0x21;
const quote = 0x22;
const ampersand = 0x26;
const apostrophe = 0x27;
const slash = 0x2f;
const colon = 0x3a;
const less = 0x3c;
const equals = 0x3d;
const greater = 0x3e;
const question = 0x3f;

const deepest = 200;
const unfinished = -1;
/** From this length on, V8 makes a slice a view that keeps its whole parent alive. */
const viewLength = 13;
const entities = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));
const sections = [
  ['<?', '?>'],
  ['<!--', '-->'],
  ['<![CDATA[', ']]>'],
] as const;

/**
 * Walks UTF-8 XML a chunk at a time, and decodes only what its visitor asks for: a general parser spends most of its
 * time on objects for tags. It reads no DOCTYPE, which a workbook may not have. What is malformed is a SyntaxError.
 */
export class XmlScanner implements Attributes {
  private bytes: Buffer = Buffer.alloc(0);
  /** The same bytes, a character each, since searching and slicing a string needs no call out of JavaScript. */
  private source = '';
  private position = 0;
  private readonly openTags: string[] = [];
  private hasRoot = false;
  /** For each attribute of the current tag, where its name and its value start and end. */
  private readonly spans: number[] = [];
  private spanCount = 0;

  constructor(private readonly visitor: XmlVisitor) {}

  /** How much of a tag or text waits for its end. */
  get pendingBytes(): number {
    return this.bytes.length - this.position;
  }

  write(chunk: Buffer): void {
    this.bytes = this.pendingBytes > 0 ? Buffer.concat([this.bytes.subarray(this.position), chunk]) : chunk;
    this.source = this.bytes.toString('latin1');
    const { bytes, source, visitor } = this;
    let position = 0;
    while (position + 1 < bytes.length) {
      let next: number;
      if (bytes[position] !== less) {
        next = source.indexOf('<', position);
        if (next !== unfinished) visitor.text?.(this.decode(position, next));
      } else {
        const second = bytes[position + 1];
        if (second === slash) next = this.closingTag(position + 2);
        else if (second === bang || second === question) next = this.section(position);
        else next = this.openingTag(position + 1);
      }
      if (next === unfinished) break;
      position = next;
    }
    this.position = position;
  }

  end(): void {
    if (!this.hasRoot || this.openTags.length > 0) throw new SyntaxError('The document is not whole');
  }

  get(name: string): string | undefined {
    const { spans, bytes } = this;
    for (let span = 0; span < this.spanCount; span += 4) {
      const start = spans[span] ?? 0;
      if (spans[span + 1] !== start + name.length || bytes[start] !== name.charCodeAt(0)) continue;
      if (name.length === 1 || this.source.startsWith(name, start)) return this.valueAt(span);
    }
    return undefined;
  }

  getPrefixed(name: string): string | undefined {
    for (let span = 0; span < this.spanCount; span += 4) {
      if (this.source.endsWith(`:${name}`, this.spans[span + 1])) return this.valueAt(span);
    }
    return undefined;
  }

  private valueAt(span: number): string {
    return this.decode(this.spans[span + 2] ?? 0, this.spans[span + 3] ?? 0);
  }

  private openingTag(start: number): number {
    const { bytes, spans } = this;
    const { length } = bytes;
    let nameStart = start;
    let at = start;
    for (; at < length; at++) {
      const byte = bytes[at] ?? 0;
      if (byte <= space || byte === greater || byte === slash) break;
      if (byte === colon) nameStart = at + 1;
    }
    const nameEnd = at;

    let count = 0;
    for (;;) {
      at = this.afterSpace(at);
      if (at >= length) return unfinished;
      if (bytes[at] === greater || bytes[at] === slash) break;
      spans[count++] = at;
      while (at < length && bytes[at] !== equals && (bytes[at] ?? 0) > space) at++;
      spans[count++] = at;
      const sign = this.afterSpace(at);
      at = this.afterSpace(sign + 1);
      if (at >= length) return unfinished;
      const mark = bytes[at++];
      if (bytes[sign] !== equals || (mark !== quote && mark !== apostrophe)) throw new SyntaxError('Bad attribute');
      spans[count++] = at;
      while (at < length && bytes[at] !== mark) at++;
      spans[count++] = at++;
    }
    const isEmpty = bytes[at] === slash;
    if (isEmpty && ++at >= length) return unfinished;
    if (bytes[at] !== greater || nameStart === nameEnd) throw new SyntaxError('Bad tag');

    const tag = this.source.slice(nameStart, nameEnd);
    this.spanCount = count;
    this.hasRoot = true;
    this.visitor.open(tag, this);
    if (isEmpty) this.visitor.close?.(tag);
    else if (this.openTags.push(tag) > deepest) throw new SyntaxError('Nested too deeply');
    return at + 1;
  }

  private closingTag(start: number): number {
    const { bytes } = this;
    let nameStart = start;
    let at = start;
    for (; at < bytes.length; at++) {
      const byte = bytes[at] ?? 0;
      if (byte <= space || byte === greater) break;
      if (byte === colon) nameStart = at + 1;
    }
    const end = this.afterSpace(at);
    if (end >= bytes.length) return unfinished;
    const tag = this.source.slice(nameStart, at);
    if (bytes[end] !== greater || tag !== this.openTags.pop()) throw new SyntaxError('Bad closing tag');
    this.visitor.close?.(tag);
    return end + 1;
  }

  private section(start: number): number {
    const { source } = this;
    for (const [opening, closing] of sections) {
      if (!opening.startsWith(source.slice(start, start + opening.length))) continue;
      const end = source.indexOf(closing, start + opening.length);
      if (end === unfinished) return unfinished;
      if (closing === ']]>') {
        this.visitor.text?.(withLineFeeds(this.bytes.toString('utf8', start + opening.length, end)));
      }
      return end + closing.length;
    }
    throw new SyntaxError('A declaration is not allowed');
  }

  private afterSpace(start: number): number {
    const { bytes } = this;
    let at = start;
    while (at < bytes.length && (bytes[at] ?? 0) <= space) at++;
    return at;
  }

  private decode(start: number, end: number): string {
    const { bytes } = this;
    let isAscii = true;
    for (let at = start; at < end; at++) {
      const byte = bytes[at] ?? 0;
      if (byte === ampersand || byte === carriageReturn)
        return resolved(withLineFeeds(bytes.toString('utf8', start, end)));
      if (byte > 0x7f) isAscii = false;
    }
    return isAscii && end - start < viewLength ? this.source.slice(start, end) : bytes.toString('utf8', start, end);
  }
}

function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

function resolved(text: string): string {
  return text.replace(/&(?:(\w+);|#(\d+|x[\da-fA-F]+);)?/g, (_, name?: string, digits?: string) => {
    const code = Number(`0${digits}`);
    const character = code <= 0x10ffff ? String.fromCodePoint(code) : entities.get(name ?? '');
    if (character === undefined) throw new SyntaxError('Unknown entity');
    return character;
  });
}
