import { limits, overLimit } from '../limits.ts';
import { unescapeText } from './escapes.ts';

const escapeLength = '_x0000_'.length;

/** Gathers the text of one cell or shared string: its value or its runs, without their phonetic readings. */
export class CellText {
  /** Whether there was an element for the text, even an empty one. */
  found = false;
  private gathered = '';
  private inText = false;
  private inPhonetic = false;

  constructor(private readonly fileName: string) {}

  open(tag: string): void {
    if (tag === 'rPh') this.inPhonetic = true;
    else if (tag === 'is') this.gathered = '';
    else if ((tag === 'v' || tag === 't') && !this.inPhonetic) {
      this.inText = true;
      this.found = true;
    }
  }

  close(tag: string): void {
    this.inText = false;
    if (tag === 'rPh') this.inPhonetic = false;
  }

  add(text: string): void {
    if (!this.inText) return;
    this.gathered += text;
    if (this.gathered.length > limits.cellCharacters * escapeLength) throw overLimit(this.fileName, 'cellCharacters');
  }

  take(): string {
    const text = unescapeText(this.gathered);
    this.gathered = '';
    this.found = false;
    return text;
  }
}
