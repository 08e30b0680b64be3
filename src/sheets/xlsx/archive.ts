import { pipeline, type Readable } from 'node:stream';
import { crc32, createInflateRaw } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { limits, overLimit } from '../limits.ts';
import { damaged, unreadable, unsupported } from '../refusals.ts';
import type { SheetFile } from '../rows.ts';

export const mostParts = 20_000;
const chunkBytes = 65_536;

/** On the disk, or in memory. */
export type Zipped = SheetFile | { name: string; bytes: Buffer };

function openZip(file: Zipped): Promise<ZipFile> {
  return 'bytes' in file ? yauzl.fromBufferPromise(file.bytes) : yauzl.openPromise(file.path, { autoClose: false });
}

/** The parts of a zip file, by path in any letter case. */
export interface Archive {
  name: string;
  has(part: string): boolean;
  /** Unpacked, as the file declares it. Reading holds it to that. */
  sizeOf(part: string): number;
  read(part: string): AsyncIterable<Buffer>;
}

export async function openArchive(file: Zipped): Promise<Archive> {
  const entries = await listEntries(file);
  const checked = new Set<Entry>();
  return {
    name: file.name,
    has: (part) => entries.has(part.toLowerCase()),
    sizeOf: (part) => entries.get(part.toLowerCase())?.uncompressedSize ?? 0,
    async *read(part) {
      const entry = entries.get(part.toLowerCase());
      if (!entry) throw damaged(file.name, `its part ${part} is missing`);
      if (isSuspect(entry) && !checked.has(entry)) {
        for await (const _ of unpack(file, entry, 16 * chunkBytes));
        checked.add(entry);
      }
      yield* unpack(file, entry, chunkBytes);
    },
  };
}

/** Far better packed than data ever is. Unpacking alone finds a false size many times sooner than parsing would. */
function isSuspect({ uncompressedSize, compressedSize }: Entry): boolean {
  return uncompressedSize > 50_000_000 && uncompressedSize > compressedSize * 50;
}

async function listEntries(file: Zipped): Promise<Map<string, Entry>> {
  const { name } = file;
  const zip = await openZip(file);
  try {
    if (zip.entryCount > mostParts) throw unsupported(name, 'a zip archive of more than 20,000 files');
    const entries = new Map<string, Entry>();
    let unpacked = 0;
    for await (const entry of zip.eachEntry()) {
      if (entry.isEncrypted()) {
        throw unsupported(name, 'a zip archive with a password', 'Unpack it, and give the file inside.');
      }
      unpacked += entry.uncompressedSize;
      if (unpacked > limits.unpackedBytes) throw overLimit(name, 'unpackedBytes');
      entries.set(entry.fileName.toLowerCase(), entry);
    }
    return entries;
  } finally {
    zip.close();
  }
}

async function* unpack(file: Zipped, entry: Entry, chunkSize: number): AsyncGenerator<Buffer> {
  const { name } = file;
  const fault = (text: string) => `its part ${entry.fileName} ${text}`;
  try {
    const zip = await openZip(file);
    try {
      let [size, checksum] = [0, 0];
      for await (const chunk of (await openPart(zip, entry, chunkSize)) as AsyncIterable<Buffer>) {
        size += chunk.length;
        if (size > entry.uncompressedSize) break;
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
      if (size !== entry.uncompressedSize) throw damaged(name, fault('is not of the size that it declares'));
      if (checksum !== entry.crc32) throw damaged(name, fault('fails its checksum'));
    } finally {
      zip.close();
    }
  } catch (error) {
    throw unreadable(name, error, fault('cannot be unpacked'));
  }
}

/** yauzl would inflate in small chunks, each a trip to another thread. */
async function openPart(zip: ZipFile, entry: Entry, chunkSize: number): Promise<Readable> {
  if (entry.compressionMethod !== 8) return zip.openReadStreamPromise(entry);
  const packed = await zip.openReadStreamPromise(entry, { decodeFileData: false });
  // An error of either stream reaches whoever reads the last.
  return pipeline(packed, createInflateRaw({ chunkSize }), () => {});
}
