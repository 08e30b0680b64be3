import { crc32 } from 'node:zlib';
import yauzl, { type Entry } from 'yauzl';
import { limits, overLimit } from '../limits.ts';
import { damaged, unreadable, unsupported } from '../refusals.ts';
import type { SheetFile } from '../rows.ts';

const mostParts = 20_000;

/** The parts of a zip file, by path in any letter case. */
export interface Archive {
  name: string;
  has(part: string): boolean;
  read(part: string): AsyncIterable<Buffer>;
}

export async function openArchive(file: SheetFile): Promise<Archive> {
  const entries = await listEntries(file);
  return {
    name: file.name,
    has: (part) => entries.has(part.toLowerCase()),
    read(part) {
      const entry = entries.get(part.toLowerCase());
      if (!entry) throw damaged(file.name, `its part ${part} is missing`);
      return unpack(file, entry);
    },
  };
}

async function listEntries({ name, path }: SheetFile): Promise<Map<string, Entry>> {
  const zip = await yauzl.openPromise(path, { autoClose: false });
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

/** yauzl stops a part that outgrows its declared size, which makes the check of the declared sizes binding. */
async function* unpack({ name, path }: SheetFile, entry: Entry): AsyncGenerator<Buffer> {
  try {
    const zip = await yauzl.openPromise(path, { autoClose: false });
    try {
      let checksum = 0;
      for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
      if (checksum !== entry.crc32) throw damaged(name, `its part ${entry.fileName} fails its checksum`);
    } finally {
      zip.close();
    }
  } catch (error) {
    const wrongSize = error instanceof Error && /bytes in the stream/.test(error.message);
    const fault = wrongSize ? 'is not of the size that it declares' : 'cannot be unpacked';
    throw unreadable(name, error, `its part ${entry.fileName} ${fault}`);
  }
}
