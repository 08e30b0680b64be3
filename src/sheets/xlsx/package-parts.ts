import { columnLetters } from '../rows.ts';
import type { SheetContent } from '../write.ts';
import { xmlText } from './escapes.ts';

// The parts of a workbook around its cells.

const schemas = 'http://schemas.openxmlformats.org';
const relationships = `${schemas}/officeDocument/2006/relationships`;
const contentType = 'application/vnd.openxmlformats';

export const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const namespace = `xmlns="${schemas}/spreadsheetml/2006/main"`;
export const listsName = 'Lists';

/** The place of each among `cellXfs`. */
export const styleIds = { number: 0, text: 1, date: 2, datetime: 3, header: 4 };

const font = (weight: string): string => `<font>${weight}<sz val="11"/><name val="Calibri"/><family val="2"/></font>`;
const style = (format: number, fontId: number, more: string): string =>
  `<xf numFmtId="${format}" fontId="${fontId}" fillId="0" borderId="0" ${more}/>`;
const formatted = (format: number): string => style(format, 0, 'xfId="0" applyNumberFormat="1"');

const styles = `<styleSheet ${namespace}>
<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/><numFmt numFmtId="165" formatCode="yyyy-mm-dd hh:mm"/></numFmts>
<fonts count="2">${font('')}${font('<b/>')}</fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1">${style(0, 0, '')}</cellStyleXfs>
<cellXfs count="5">${style(0, 0, 'xfId="0"')}${[49, 164, 165].map(formatted).join('')}${style(0, 1, 'xfId="0" applyFont="1"')}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

export const stringsPath = 'xl/sharedStrings.xml';
export const sheetPath = (number: number): string => `xl/worksheets/sheet${number}.xml`;

/** By their paths in the zip. With `hasLists` there is a second, hidden sheet. */
export function packageParts({ name, columns }: SheetContent, hasLists: boolean): Record<string, string> {
  const sheets = [`name="${xmlText(sheetName(name))}"`, ...(hasLists ? [`name="${listsName}" state="hidden"`] : [])];
  const linked = [
    ...sheets.map((_, index) => ({ type: 'worksheet', path: sheetPath(index + 1) })),
    { type: 'sharedStrings', path: stringsPath },
    { type: 'styles', path: 'xl/styles.xml' },
  ];
  const workbook = 'xl/workbook.xml';
  const overrides = [{ type: 'sheet.main', path: workbook }, ...linked].map(
    ({ type, path }) =>
      `<Override PartName="/${path}" ContentType="${contentType}-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const listed = sheets.map((sheet, index) => `<sheet ${sheet} sheetId="${index + 1}" r:id="rId${index + 1}"/>`);
  // LibreOffice shows the filter's buttons only on a range of this name.
  const header = `'${sheetName(name).replaceAll("'", "''")}'!$A$1:$${columnLetters(columns.length - 1)}$1`;
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types">
<Default Extension="rels" ContentType="${contentType}-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>${overrides.join('')}</Types>`,
    '_rels/.rels': links([{ type: 'officeDocument', path: workbook }]),
    [workbook]: `<workbook ${namespace} xmlns:r="${relationships}">
<bookViews><workbookView/></bookViews><sheets>${listed.join('')}</sheets>
<definedNames><definedName name="_xlnm._FilterDatabase" localSheetId="0" hidden="1">${xmlText(header)}</definedName></definedNames></workbook>`,
    'xl/_rels/workbook.xml.rels': links(linked.map(({ type, path }) => ({ type, path: path.replace('xl/', '') }))),
    'xl/styles.xml': styles,
  };
  return Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, declaration + xml]));
}

function links(targets: { type: string; path: string }[]): string {
  const each = targets.map(
    ({ type, path }, index) => `<Relationship Id="rId${index + 1}" Type="${relationships}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${schemas}/package/2006/relationships">${each.join('')}</Relationships>`;
}

/** Excel calls a workbook damaged when a sheet's name breaks its rules. */
function sheetName(name: string): string {
  const allowed = name.replace(/[\\/?*:[\]\p{Cc}]/gu, ' ').slice(0, 31);
  return allowed.toWellFormed().replace(/^[' ]+|[' ]+$/g, '') || 'Sheet1';
}
