import { open, stat } from 'node:fs/promises';
import { limits, overLimit } from './limits.ts';
import { refusal, unsupported } from './refusals.ts';
import type { SheetFile } from './rows.ts';

const notASheet = 'Give the spreadsheet itself, as .xlsx or CSV.';

const signatures: [start: RegExp, format: string, hint: string][] = [
  [/^25504446/, 'a PDF document', notASheet],
  [/^(89504e47|ffd8ff|474946383[79]61)/, 'a picture', notASheet],
  [/^(1f8b|377abcaf271c|526172211a07)/, 'a compressed archive', 'Unpack it, and give the file inside.'],
  [/^(fffe0000|0000feff)/, 'UTF-32 text', 'Save it again as CSV UTF-8.'],
];

const markups: [start: RegExp, format: string][] = [
  [/^(MIME-Version:|Content-Type:\s*multipart\/|From: <Saved by)/i, 'an MHTML web archive'],
  [/^<[\s\S]*urn:schemas-microsoft-com:office:spreadsheet/, 'an XML Spreadsheet 2003 file'],
  [/^(<[?!][^>]*>\s*)*<(!doctype html|html|head|body|table|meta|style|div)\b/i, 'an HTML page'],
  [/^<\?xml/, 'an XML document'],
];

/** The first bytes of a file, once it is known to be one that is neither empty nor too large. */
export async function readHead({ name, path }: SheetFile): Promise<Buffer> {
  const stats = await stat(path);
  if (stats.isDirectory()) throw refusal(`${name} is a folder, not a file`, 'Name a file inside it.');
  if (!stats.isFile()) throw refusal(`${name} is not a regular file`, 'Save its content to a file, and name that.');
  if (stats.size === 0) throw refusal(`${name} is empty`, 'Download or export it again.');
  if (stats.size > limits.fileBytes) throw overLimit(name, 'fileBytes');
  const handle = await open(path);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(65_536));
    return buffer.subarray(0, bytesRead);
  } finally {
    await handle.close();
  }
}

export function isZip(head: Buffer): boolean {
  return /^504b(0304|0506|0708)/.test(head.toString('hex', 0, 4));
}

export async function refuseKnownBinary(file: SheetFile, head: Buffer): Promise<void> {
  const start = head.toString('hex', 0, 8);
  if (start === 'd0cf11e0a1b11ae1') {
    if (!(await namesEncryptedPackage(file, head))) throw unsupported(file.name, 'an old binary Excel file (.xls)');
    throw unsupported(file.name, 'a workbook with a password', 'Open it, remove the password, and save it as .xlsx.');
  }
  const known = signatures.find(([signature]) => signature.test(start));
  if (known) throw unsupported(file.name, known[1], known[2]);
}

/** An xlsx with a password sits in the same container as an xls. The container's directory tells them apart. */
async function namesEncryptedPackage({ path }: SheetFile, head: Buffer): Promise<boolean> {
  const marker = Buffer.from('EncryptedPackage', 'utf16le');
  if (head.includes(marker)) return true;
  if (head.length < 512) return false;
  const sectorBytes = head.readUInt16LE(30) === 12 ? 4096 : 512;
  const handle = await open(path);
  try {
    const { buffer } = await handle.read(Buffer.alloc(8192), 0, 8192, (head.readUInt32LE(48) + 1) * sectorBytes);
    return buffer.includes(marker);
  } finally {
    await handle.close();
  }
}

/** Refuses decoded text that is not rows and columns. */
export function refuseOtherText(name: string, sample: string): void {
  const start = sample.trimStart().slice(0, 4096);
  const known = markups.find(([pattern]) => pattern.test(start));
  if (known) throw unsupported(name, known[1]);
  const controls = start.match(/[^\P{Cc}\t-\r]/gu)?.length ?? 0;
  if (start.includes('\0') && controls > start.length / 20)
    throw unsupported(name, 'a binary file of unknown format', notASheet);
}
