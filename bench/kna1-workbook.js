// `node bench/kna1-workbook.js FILE [ROWS]` writes the import benchmark's workbook. The same size gives the same cells.
import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { ZipFile } from 'yazl';

const header = 'KUNNR NAME1 NAME2 STRAS PSTLZ ORT01 REGIO LAND1 TELF1 ADRNR SPRAS KTOKD'.split(' ');
const places = [
  { name: 'Obsthof Müller & Söhne', street: 'Obstweg', city: 'Naturno', region: 'BZ', country: 'IT', language: 'D' },
  { name: 'Frutícola Los Ñirres', street: 'Camino Real', city: 'Curicó', region: '07', country: 'CL', language: 'S' },
  { name: 'Cider Hill Orchards', street: 'Cider Road', city: 'Yakima', region: 'WA', country: 'US', language: 'E' },
  { name: '架空果樹園', street: '果樹町', city: '長野市', region: '20', country: 'JP', language: 'J' },
];

function customer(n) {
  const { name, street, city, region, country, language } = places[n % places.length];
  const padded = (number, digits) => String(number).padStart(digits, '0');
  // Names are in no relation to numbers, as in a real extract.
  const scattered = (n * 7919) % 1_048_583;
  return [
    padded(100_000 + n, 10),
    `${name} ${scattered}`,
    `Depot ${n % 500}`,
    `${street} ${scattered % 20_000}`,
    padded(scattered % 30_000, 5),
    city,
    region,
    country,
    `0473 ${padded(scattered, 7)}`,
    padded(7_000_000 + n, 10),
    language,
    n % 3 ? 'Z001' : 'Z002',
  ];
}

const schemas = 'http://schemas.openxmlformats.org';
const relationships = `${schemas}/officeDocument/2006/relationships`;
const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
const contentType = 'application/vnd.openxmlformats';
const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n';

function links(targets) {
  const each = Object.entries(targets).map(
    ([type, target]) => `<Relationship Id="${type}" Type="${relationships}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${schemas}/package/2006/relationships">${each.join('')}</Relationships>`;
}

const parts = { worksheet: 'worksheets/sheet1.xml', sharedStrings: 'sharedStrings.xml', styles: 'styles.xml' };
const overrides = Object.entries({ 'sheet.main': 'workbook.xml', ...parts }).map(
  ([type, part]) =>
    `<Override PartName="/xl/${part}" ContentType="${contentType}-officedocument.spreadsheetml.${type}+xml"/>`,
);
const smallParts = {
  '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="rels" ContentType="${contentType}-package.relationships+xml"/>${overrides.join('')}</Types>`,
  '_rels/.rels': links({ officeDocument: 'xl/workbook.xml' }),
  'xl/workbook.xml': `<workbook ${main} xmlns:r="${relationships}"><sheets><sheet name="KNA1" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  'xl/_rels/workbook.xml.rels': links(parts),
  'xl/styles.xml': `<styleSheet ${main}><fonts><font/></fonts><fills><fill/></fills><borders><border/></borders><cellXfs><xf numFmtId="0"/><xf numFmtId="49"/></cellXfs></styleSheet>`,
};

function* inChunks(start, pieces, end) {
  let chunk = declaration + start;
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < 65_536) continue;
    yield Buffer.from(chunk);
    chunk = '';
  }
  yield Buffer.from(chunk + end);
}

/** New customers by 12 columns, saved as Excel does: every cell has an address, a style and a shared string. */
export async function writeKna1Workbook(path, count) {
  const indexes = new Map();
  const indexOf = (text) => indexes.get(text) ?? indexes.set(text, indexes.size).size - 1;
  function* rows() {
    for (let row = 1; row <= count + 1; row++) {
      const cells = (row === 1 ? header : customer(row - 1)).map(
        (text, column) => `<c r="${String.fromCharCode(65 + column)}${row}" s="1" t="s"><v>${indexOf(text)}</v></c>`,
      );
      yield `<row r="${row}" spans="1:12">${cells.join('')}</row>`;
    }
  }
  function* strings() {
    for (const text of indexes.keys()) yield `<si><t>${text.replaceAll('&', '&amp;')}</t></si>`;
  }

  const zip = new ZipFile();
  for (const [name, xml] of Object.entries(smallParts)) zip.addBuffer(Buffer.from(declaration + xml), name);
  const add = (part, chunks) => zip.addReadStreamLazy(`xl/${part}`, (give) => give(null, Readable.from(chunks)));
  add(parts.worksheet, inChunks(`<worksheet ${main}><sheetData>`, rows(), '</sheetData></worksheet>'));
  // Read only once the sheet, which gathers them, is written.
  add(parts.sharedStrings, inChunks(`<sst ${main}>`, strings(), '</sst>'));
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [path, count = 100_000] = process.argv.slice(2);
  if (!path) throw new Error('Usage: node bench/kna1-workbook.js FILE [ROWS]');
  await writeKna1Workbook(path, Number(count));
}
