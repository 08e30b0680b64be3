import { createReadStream } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { refusal } from '../refusals.ts';
import type { SheetFile } from '../rows.ts';

type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'windows1252';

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
  const fault = mark === 'efbbbf' ? 'is marked as UTF-8 but holds bytes that are not' : await unlikeWestern(file.path);
  if (fault) throw refusal(`${file.name} ${fault}`, 'Save it again as CSV UTF-8. If it is cut short, export it again.');
  return 'windows1252';
}

const utf8Letter = /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}/g;

/** Any bytes pass for Windows-1252, so only their pattern shows that every name would come out garbled. */
async function unlikeWestern(path: string): Promise<string | undefined> {
  let [high, inUtf8, inRuns, polish] = [0, 0, 0, false];
  for await (const text of createReadStream(path, 'latin1') as AsyncIterable<string>) {
    const bytesIn = (pattern: RegExp) => text.length - text.replace(pattern, '').length;
    high += bytesIn(/[\x80-\xFF]+/g);
    inUtf8 += bytesIn(utf8Letter);
    // Western words have an accent here and there. Other scripts have nothing else.
    inRuns += bytesIn(/[\x80-\x9F\xA1-\xFF]{4,}/g);
    // Windows-1250 has ł, ą and ż where Windows-1252 has ³, ¹ and ¿.
    polish ||= /[a-z]{2}[³¹¿][a-z]/.test(text);
  }
  if (inUtf8 > high / 2) return 'is UTF-8 in part, but holds bytes that are not';
  if (inRuns > high / 3 || polish) return 'is in an encoding that cannot be read, such as Shift JIS or Windows-1250';
  return undefined;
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
