import { inflateSync } from 'node:zlib';
import { insist } from './check.ts';

const mostInflated = 50_000_000;

interface PdfObject {
  dictionary: string;
  stream?: string;
}

function must(holds: unknown, fault: string): asserts holds {
  insist(holds, `The PDF is damaged: ${fault}.`);
}

const referenceIn = (dictionary: string | undefined, key: string): number =>
  Number(new RegExp(`/${key} (\\d+) 0 R`).exec(dictionary ?? '')?.[1]);

/**
 * Walks a PDF as a viewer does, from its trailer through its table to each page's text and the font, unpacking every
 * stream. It knows the plain layout that planner writes, not every PDF.
 */
export function pagesOfPdf(bytes: Buffer): number {
  const text = bytes.toString('latin1');
  must(text.startsWith('%PDF-'), 'it does not start as one');
  const tableAt = /startxref\s+(\d+)\s+%%EOF\s*$/.exec(text.slice(-100))?.[1];
  must(tableAt, 'it is cut short');
  const [, table = '', trailer] = /^xref\s+0 \d+\s+([\dfn\s]+)trailer(.*)/s.exec(text.slice(Number(tableAt))) ?? [];
  must(trailer, 'its table of objects is not where it says');

  const objects = new Map<number, PdfObject>();
  for (const [id, [, offset, use]] of [...table.matchAll(/(\d{10}) \d{5} ([fn])/g)].entries())
    if (use === 'n') objects.set(id, objectAt(text, Number(offset), id));
  const linked = (dictionary: string | undefined, key: string): PdfObject | undefined =>
    objects.get(referenceIn(dictionary, key));

  const tree = linked(linked(trailer, 'Root')?.dictionary, 'Pages')?.dictionary ?? '';
  const pages = [...(/\/Kids \[(.*?)\]/s.exec(tree)?.[1] ?? '').matchAll(/(\d+) 0 R/g)].map(([, id]) => Number(id));
  must(pages.length > 0, 'it has no page');
  for (const [index, id] of pages.entries())
    must(
      /\bT[jJ]\b/.test(linked(objects.get(id)?.dictionary, 'Contents')?.stream ?? ''),
      `page ${index + 1} has no text`,
    );
  const hasFont = [...objects.values()].some(({ dictionary }) => linked(dictionary, 'FontFile[23]?')?.stream);
  must(hasFont, 'its font is missing');
  return pages.length;
}

function objectAt(text: string, offset: number, id: number): PdfObject {
  must(text.startsWith(`${id} 0 obj`, offset), `object ${id} is not where its table says`);
  const ending = /\n(stream\r?\n|endobj)/g;
  ending.lastIndex = offset;
  const end = ending.exec(text);
  must(end, `object ${id} has no end`);
  const dictionary = text.slice(offset, end.index);
  if (end[1] === 'endobj') return { dictionary };

  const packed = text.slice(ending.lastIndex, ending.lastIndex + Number(/\/Length (\d+)/.exec(dictionary)?.[1]));
  if (!dictionary.includes('/FlateDecode')) return { dictionary, stream: packed };
  try {
    const stream = inflateSync(Buffer.from(packed, 'latin1'), { maxOutputLength: mostInflated }).toString('latin1');
    return { dictionary, stream };
  } catch {
    must(false, `object ${id} cannot be unpacked`);
  }
}
