import { posix } from 'node:path';
import { damaged, unsupported } from '../refusals.ts';
import type { Sheet, SheetFile } from '../rows.ts';
import { type Archive, openArchive } from './archive.ts';
import { unescapeText } from './escapes.ts';
import { readSharedStrings } from './shared-strings.ts';
import { type Lookups, sheetRows } from './sheet-rows.ts';
import { readFormats } from './styles.ts';
import { localName, visit } from './xml.ts';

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

export async function openXlsx(file: SheetFile): Promise<Sheet[]> {
  const archive = await openArchive(file);
  const workbook = await findWorkbook(archive);
  const links = await readLinks(archive, workbook);
  const sheets: { name: string; hidden: boolean; part: string }[] = [];
  let date1904 = false;
  await visit(archive, workbook, {
    open(tag, attributes) {
      if (tag === 'workbookPr') date1904 ||= attributes.date1904 === '1' || attributes.date1904 === 'true';
      if (tag !== 'sheet') return;
      const { name = '', state = 'visible' } = attributes;
      const id = Object.entries(attributes).find(([key]) => localName(key) === 'id')?.[1];
      const link = links.find((candidate) => candidate.id === id);
      if (link?.type === 'worksheet')
        sheets.push({ name: unescapeText(name), hidden: state !== 'visible', part: link.part });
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
  return sheets.map(({ name, hidden, part }) => ({
    name,
    hidden,
    async *rows() {
      lookups ??= readLookups();
      yield* sheetRows(archive, part, await lookups);
    },
  }));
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
  await visit(archive, list, {
    open(tag, { Id: id, Type: type = '', Target: target = '' }) {
      if (tag !== 'Relationship') return;
      const part = posix.resolve('/', folder, target.replaceAll('\\', '/')).slice(1);
      links.push({ id, type: posix.basename(type), part });
    },
  });
  return links;
}
