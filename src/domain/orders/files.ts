import type { FieldError } from '../errors.ts';
import { counted, shortenedName } from '../text.ts';

/** A checklist that was replaced, or whose order was reopened, is kept as a former one. */
export const fileKinds = ['attachment', 'checklist', 'formerChecklist'] as const;
export type FileKind = (typeof fileKinds)[number];

export const fileLimits = { megabytes: 20, attachments: 40, atOnce: 8 };
const longestName = 150;

/** A name to show: no folder, and no character that moves a cursor or turns text around. */
export function shownName(sent: string): string {
  const last = sent.toWellFormed().split(/[/\\]/).at(-1) ?? '';
  const visible = last.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, '');
  const name = shortenedName(visible.trim().normalize(), longestName);
  return /^\.*$/.test(name) ? 'file' : name;
}

export function sizeErrors(files: { name: string; size: number }[]): FieldError[] {
  const { megabytes } = fileLimits;
  return files.flatMap(({ name, size }) => {
    if (size === 0) return { field: 'file', message: `${name} is empty.` };
    return size > megabytes * 2 ** 20 ? { field: 'file', message: `${name} is larger than ${megabytes} MB.` } : [];
  });
}

export function countErrors(count: number, most: number): FieldError[] {
  if (count === 0) return [{ field: 'file', message: 'Send a file, in a multipart field named "file".' }];
  return count > most ? [{ field: 'file', message: `Send at most ${counted(most, 'file')} at a time.` }] : [];
}

/** Why an order has no room for more attachments, if that is so. */
export function whyFull(held: number, added: number): string | undefined {
  const most = fileLimits.attachments;
  return held + added > most ? `An order holds at most ${most} attachments, and this one has ${held}.` : undefined;
}

const formats = [
  { contentType: 'application/pdf', ending: 'pdf', start: /^%PDF-/ },
  { contentType: 'image/jpeg', ending: 'jpg', start: /^\xff\xd8\xff/ },
  { contentType: 'image/png', ending: 'png', start: /^\x89PNG\r\n/ },
  { contentType: 'image/gif', ending: 'gif', start: /^GIF8[79]a/ },
  { contentType: 'image/webp', ending: 'webp', start: /^RIFF.{4}WEBP/s },
  { contentType: 'image/heic', ending: 'heic', start: /^.{4}ftyphei[cx]/s },
];

/** By its first bytes. What its sender calls a file decides nothing. */
export function contentTypeOf(content: Uint8Array): string {
  const first = String.fromCharCode(...content.subarray(0, 12));
  return formats.find(({ start }) => start.test(first))?.contentType ?? 'application/octet-stream';
}

export function endingOf(contentType: string): string {
  return formats.find((format) => format.contentType === contentType)?.ending ?? 'bin';
}
