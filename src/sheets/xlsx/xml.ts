import { limits, overLimit } from '../limits.ts';
import { unreadable } from '../refusals.ts';
import type { Archive } from './archive.ts';
import { XmlScanner, type XmlVisitor } from './xml-scanner.ts';

/** Room for the longest cell, even if every character is spelled as an entity. */
const longestRun = 1_000_000;

/**
 * Shows a part to the visitor, pausing after each chunk so that the caller can hand on what it has gathered.
 * It yields the share of the part that has been shown.
 */
export async function* visitInChunks(archive: Archive, part: string, visitor: XmlVisitor): AsyncGenerator<number> {
  const scanner = new XmlScanner(visitor);
  let shown = 0;
  try {
    for await (const chunk of asUtf8(archive.read(part))) {
      scanner.write(chunk);
      if (scanner.pendingBytes > longestRun) throw overLimit(archive.name, 'cellCharacters');
      shown += chunk.length;
      yield shown / archive.sizeOf(part);
    }
    scanner.end();
  } catch (error) {
    throw unreadable(archive.name, error, `its part ${part} is not well-formed XML`);
  }
}

export async function visit(archive: Archive, part: string, visitor: XmlVisitor): Promise<void> {
  for await (const _ of visitInChunks(archive, part, visitor));
}

/** Visits a part that describes the workbook, and whose visitor keeps something for each tag. */
export async function visitLayout(archive: Archive, part: string, visitor: XmlVisitor): Promise<void> {
  if (archive.sizeOf(part) > limits.layoutBytes) throw overLimit(archive.name, 'layoutBytes');
  await visit(archive, part, visitor);
}

async function* asUtf8(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | null | undefined;
  for await (const chunk of chunks) {
    if (decoder === undefined) {
      const mark = chunk.toString('hex', 0, 2);
      decoder = mark === 'fffe' || mark === 'feff' ? new TextDecoder(mark === 'fffe' ? 'utf-16le' : 'utf-16be') : null;
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}
