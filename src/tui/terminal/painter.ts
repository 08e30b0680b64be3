import { Writable } from 'node:stream';

export interface Size {
  width: number;
  height: number;
}

export function sizeOf({ columns, rows }: NodeJS.WriteStream): Size {
  return { width: columns || 80, height: rows || 24 };
}

/**
 * The stream that Ink draws on, a whole frame a write. Left alone, Ink clears the terminal before every frame that
 * fills it, which flickers. This sends only the lines that changed.
 */
export class Painter extends Writable {
  /** Undefined when the terminal may hold anything. */
  #painted: string[] | undefined;
  readonly #terminal: NodeJS.WriteStream;

  constructor(terminal: NodeJS.WriteStream) {
    super({ decodeStrings: false });
    this.#terminal = terminal;
  }

  get columns(): number {
    return sizeOf(this.#terminal).width;
  }

  forget(): void {
    this.#painted = undefined;
  }

  override _write(frame: string, _: BufferEncoding, done: () => void): void {
    if (frame) this.#paint(frame.split('\n'));
    done();
  }

  #paint(frame: string[]): void {
    const lines = Array.from({ length: sizeOf(this.#terminal).height }, (_, row) => frame[row]?.trimEnd() ?? '');
    const changes = lines.map((line, row) => (line === this.#painted?.[row] ? '' : `\x1b[${row + 1};1H\x1b[2K${line}`));
    this.#painted = lines;
    if (changes.some(Boolean)) this.#terminal.write(`\x1b[?2026h${changes.join('')}\x1b[?2026l`);
  }
}
