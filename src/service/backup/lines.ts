// A file stands in its row's line as base64. As one string it would be copied several times over, and the copies would
// pile up until the next full collection, so it is written and read in pieces.

const fileOpening = '{"base64":"';
/** A multiple of 3, so that the pieces' base64 joins up. */
const pieceBytes = 3 << 16;
/** A line that is still longer without its files is not searched for them again at each piece. */
const mostSearched = 1 << 20;

export const lineOf = (value: unknown): string => `${JSON.stringify(value)}\n`;

export function* lineInPieces(cells: unknown[]): Iterable<string> {
  for (const [index, cell] of cells.entries()) {
    yield index === 0 ? '[' : ',';
    if (!Buffer.isBuffer(cell)) {
      yield JSON.stringify(cell);
      continue;
    }
    yield fileOpening;
    for (let at = 0; at < cell.length; at += pieceBytes) yield cell.toString('base64', at, at + pieceBytes);
    yield '"}';
  }
  yield ']\n';
}

export interface Line {
  text: string;
  /** For each of its files in turn, the first bytes, which have been taken out of the text. */
  taken?: Buffer[][];
}

/** The lines of a text, a few at a time. */
export async function* linesOf(pieces: AsyncIterable<string>): AsyncIterable<Line[]> {
  let begun: Line = { text: '' };
  for await (const piece of pieces) {
    const [end = '', ...others] = piece.split('\n');
    begun.text += end;
    const lines = [begun, ...others.map((text) => ({ text }))];
    begun = lines.pop() as Line;
    if (begun.text.length < mostSearched) takeFromOpenFile(begun);
    yield lines;
  }
  if (begun.text) yield [begun];
}

/** Within a string a quote is escaped, so only a file can look like one's opening. */
function takeFromOpenFile(line: Line): void {
  const [, ...files] = line.text.split(fileOpening);
  const last = files.at(-1);
  if (!last || last.includes('"')) return;
  const whole = last.length - (last.length % 4);
  line.text = line.text.slice(0, -last.length) + last.slice(whole);
  line.taken ??= [];
  line.taken[files.length - 1] ??= [];
  line.taken[files.length - 1]?.push(Buffer.from(last.slice(0, whole), 'base64'));
}

export function cellsOf({ text, taken }: Line): unknown[] {
  let files = 0;
  return (JSON.parse(text) as unknown[]).map((cell) => {
    const isFile = typeof cell === 'object' && cell !== null && 'base64' in cell;
    return isFile ? Buffer.concat([...(taken?.[files++] ?? []), Buffer.from(String(cell.base64), 'base64')]) : cell;
  });
}
