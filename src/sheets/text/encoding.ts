import { createReadStream } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { refusal } from '../refusals.ts';
import type { SheetFile } from '../rows.ts';

export type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'windows1252';

export async function detectEncoding(file: SheetFile, head: Buffer): Promise<Encoding> {
  const mark = head.toString('hex', 0, 3);
  if (mark.startsWith('fffe')) return 'utf16le';
  if (mark.startsWith('feff')) return 'utf16be';

  // Without a mark, UTF-16 shows in the zero byte of each Latin letter.
  const start = head.subarray(0, 200);
  const zeros = (parity: number) => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > start.length / 8 + zeros(0) * 4) return 'utf16le';
  if (zeros(0) > start.length / 8 + zeros(1) * 4) return 'utf16be';

  if (await isUtf8(file.path)) return 'utf8';
  if (mark !== 'efbbbf') return 'windows1252';
  throw refusal(`${file.name} is marked as UTF-8 but holds bytes that are not`, 'Save it again as CSV UTF-8.');
}

/** Reads to the end, since the first accent may come in the last row. */
async function isUtf8(path: string): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const chunk of createReadStream(path)) decoder.decode(chunk, { stream: true });
    decoder.decode();
    return true;
  } catch (error) {
    if (error instanceof TypeError) return false;
    throw error;
  }
}

/** The file's text, without a byte order mark. */
export async function* decodedChunks(path: string, encoding: Encoding): AsyncGenerator<string> {
  const decoder =
    encoding === 'utf8'
      ? new StringDecoder('utf8')
      : (await import('iconv-lite')).default.getDecoder(encoding, { stripBOM: false });
  let first = true;
  for await (const chunk of createReadStream(path)) {
    const text = decoder.write(chunk);
    yield first ? text.replace(/^\uFEFF+/, '') : text;
    first = false;
  }
  yield decoder.end() ?? '';
}
