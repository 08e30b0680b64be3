import { StringDecoder } from 'node:string_decoder';
import { SaxesParser } from 'saxes';
import { overLimit } from '../limits.ts';
import { damaged, unreadable } from '../refusals.ts';
import type { Archive } from './archive.ts';

export type Attributes = Record<string, string>;

/** Tags come without their prefix. */
export interface XmlVisitor {
  open(tag: string, attributes: Attributes): void;
  close?(tag: string): void;
  text?(text: string): void;
}

// The parser holds a run of text, and every open tag, in memory.
const longestRun = 4_000_000;
const deepest = 200;

/** Shows a part to the visitor, pausing after each chunk so that the caller can hand on what it has gathered. */
export async function* visitInChunks(archive: Archive, part: string, visitor: XmlVisitor): AsyncGenerator<void> {
  const parser = new SaxesParser({ xmlns: false, position: false });
  let depth = 0;
  let run = 0;
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > deepest) throw damaged(archive.name, `its part ${part} is nested too deeply`);
    run = 0;
    visitor.open(localName(name), attributes);
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    visitor.close?.(localName(name));
  });
  parser.on('text', (text) => visitor.text?.(text));
  parser.on('cdata', (text) => visitor.text?.(text));

  try {
    let decoder: StringDecoder | undefined;
    for await (const chunk of archive.read(part)) {
      decoder ??= new StringDecoder(chunk[0] === 0xff && chunk[1] === 0xfe ? 'utf16le' : 'utf8');
      run += chunk.length;
      if (run > longestRun) throw overLimit(archive.name, 'cellCharacters');
      parser.write(decoder.write(chunk));
      yield;
    }
    parser.close();
  } catch (error) {
    throw unreadable(archive.name, error, `its part ${part} is not well-formed XML`);
  }
}

export async function visit(archive: Archive, part: string, visitor: XmlVisitor): Promise<void> {
  for await (const _ of visitInChunks(archive, part, visitor));
}

export function localName(name: string): string {
  const colon = name.indexOf(':');
  return colon < 0 ? name : name.slice(colon + 1);
}
