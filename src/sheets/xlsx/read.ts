import { posix } from 'node:path';
import { damaged, unsupported } from '../refusals.ts';
import type { Sheet } from '../rows.ts';
import { type Archive, mostParts, openArchive, type Zipped } from './archive.ts';
import { unescapeText } from './escapes.ts';
import { readSharedStrings } from './shared-strings.ts';
import { type Lookups, sheetRows } from './sheet-rows.ts';
import { readFormats } from './styles.ts';
import { visitLayout } from './xml.ts';

interface Link {
  id?: string;
  /** The last word of the type's address, which strict and transitional OOXML share. */
  type: string;
  part: string;
}

const otherFormats: [part: string, format: string][] = [
  ['xl/workbook.bin', 'a binary Excel workbook (.xlsb)'],
  ['content.xml', 'an OpenDocument file (.ods)'],
  ['Index/Document.iwa', 'an Apple Numbers file'],
  ['word/document.xml', 'a Word document'],
  ['ppt/presentation.xml', 'a PowerPoint presentation'],
];

export async function openXlsx(file: Zipped): Promise<Sheet[]> {
  const archive = await openArchive(file);
  const workbook = await findWorkbook(archive);
  const links = await readLinks(archive, workbook);
  const unlisted = new Map(links.filter(({ type }) => type === 'worksheet').map(({ id, part }) => [id, part]));
  const sheets: { name: string; hidden: boolean; part: string }[] = [];
  let date1904 = false;
  await visitLayout(archive, workbook, {
    open(tag, attributes) {
      if (tag === 'workbookPr') date1904 ||= /^(1|true)$/.test(attributes.get('date1904') ?? '');
      if (tag !== 'sheet') return;
      const id = attributes.getPrefixed('id') ?? attributes.get('id');
      const part = unlisted.get(id);
      if (part === undefined) return;
      unlisted.delete(id);
      const hidden = (attributes.get('state') ?? 'visible') !== 'visible';
      sheets.push({ name: unescapeText(attributes.get('name') ?? ''), hidden, part });
    },
  });
  if (sheets.length === 0) throw damaged(file.name, 'it has no worksheet');

  const partOf = (type: string) =>
    [links.find((link) => link.type === type)?.part, `xl/${type}.xml`].find((part) => part && archive.has(part));
  const readLookups = async (): Promise<Lookups> => ({
    strings: await readSharedStrings(archive, partOf('sharedStrings')),
    formats: await readFormats(archive, partOf('styles')),
    date1904,
  });
  let lookups: Promise<Lookups> | undefined;
  return sheets.map(
    ({ name, hidden, part }): Sheet => ({
      name,
      hidden,
      expectedRows: 0,
      async *rows(wanted) {
        lookups ??= readLookups();
        for await (const { rows, share } of sheetRows(archive, part, await lookups, wanted)) {
          this.expectedRows = Math.round((rows.at(-1)?.number ?? 0) / share);
          yield rows;
        }
      },
    }),
  );
}

async function findWorkbook(archive: Archive): Promise<string> {
  const other = otherFormats.find(([part]) => archive.has(part));
  if (other) throw unsupported(archive.name, other[1]);
  const links = await readLinks(archive, '');
  const part = links.find((link) => link.type === 'officeDocument')?.part ?? 'xl/workbook.xml';
  if (archive.has(part)) return part;
  if (links.length > 0) throw damaged(archive.name, `its part ${part} is missing`);
  throw unsupported(archive.name, 'a zip archive that is not a workbook', 'Unpack it, and give the file inside.');
}

async function readLinks(archive: Archive, from: string): Promise<Link[]> {
  const folder = posix.dirname(from);
  const list = posix.join(folder, '_rels', `${posix.basename(from)}.rels`);
  const links: Link[] = [];
  if (!archive.has(list)) return links;
  await visitLayout(archive, list, {
    open(tag, attributes) {
      if (tag !== 'Relationship') return;
      if (links.length === mostParts) throw damaged(archive.name, 'it lists more than 20,000 parts');
      const part = posix.resolve('/', folder, attributes.get('Target')?.replaceAll('\\', '/') ?? '').slice(1);
      links.push({ id: attributes.get('Id'), type: posix.basename(attributes.get('Type') ?? ''), part });
    },
  });
  return links;
}
