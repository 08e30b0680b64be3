import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';

const schemas = 'http://schemas.openxmlformats.org';
const relationships = `${schemas}/officeDocument/2006/relationships`;
const main = `${schemas}/spreadsheetml/2006/main`;
const contentType = 'application/vnd.openxmlformats';

/** Writes a one-sheet xlsx without the product's writer: strings become text cells and numbers number cells. */
export function writeWorkbook(path: string, rows: (string | number | null | undefined)[][]): Promise<void> {
  return writeZip(path, workbookParts([{ name: 'Sheet1', xml: rowsXml(rows) }]));
}

export function rowsXml(rows: (string | number | null | undefined)[][]): string {
  return rows.map((row, index) => `<row r="${index + 1}">${row.map(cellXml).join('')}</row>`).join('');
}

function cellXml(value: string | number | null | undefined): string {
  if (typeof value === 'number') return `<c><v>${value}</v></c>`;
  if (!value) return '<c/>';
  const text = value.replace(/[&<>\r]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<c t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

/** The parts of a workbook, from the inner XML of each. */
export function workbookParts(
  sheets: { name: string; xml: string; state?: string }[],
  { strings = '', styles = '', properties = '' } = {},
): Record<string, string> {
  const parts = [
    ...sheets.map(({ xml }, index) => ({
      type: 'worksheet',
      target: `worksheets/sheet${index + 1}.xml`,
      xml: `<worksheet xmlns="${main}"><sheetData>${xml}</sheetData></worksheet>`,
    })),
    { type: 'sharedStrings', target: 'sharedStrings.xml', xml: `<sst xmlns="${main}">${strings}</sst>` },
    { type: 'styles', target: 'styles.xml', xml: `<styleSheet xmlns="${main}">${styles}</styleSheet>` },
  ];
  const links = (list: { type: string; target: string }[]) =>
    `<Relationships xmlns="${schemas}/package/2006/relationships">${list
      .map(
        ({ type, target }, index) =>
          `<Relationship Id="r${index}" Type="${relationships}/${type}" Target="${target}"/>`,
      )
      .join('')}</Relationships>`;
  const overrides = [{ type: 'sheet.main', target: 'workbook.xml' }, ...parts].map(
    ({ type, target }) =>
      `<Override PartName="/xl/${target}" ContentType="${contentType}-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const listed = sheets.map(
    ({ name, state = 'visible' }, index) =>
      `<sheet name="${name}" sheetId="${index + 1}" state="${state}" r:id="r${index}"/>`,
  );
  return {
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="rels" ContentType="${contentType}-package.relationships+xml"/>${overrides.join('')}</Types>`,
    '_rels/.rels': links([{ type: 'officeDocument', target: 'xl/workbook.xml' }]),
    'xl/workbook.xml': `<workbook xmlns="${main}" xmlns:r="${relationships}">${properties}<sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(parts),
    ...Object.fromEntries(parts.map(({ target, xml }) => [`xl/${target}`, xml])),
  };
}

export function writeZip(
  path: string,
  parts: Record<string, string | Buffer>,
  { compress = true } = {},
): Promise<void> {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(parts)) {
    zip.addBuffer(Buffer.from(content), name, { compress, mtime: new Date(2026, 0, 1) });
  }
  zip.end();
  return pipeline(zip.outputStream, createWriteStream(path));
}
