import { measure, type Ruler, type Strip, split } from './measure.ts';
import type { Cell, Section, Sheet } from './sheet.ts';

const sectionGap: Strip = { height: 7, boxes: [] };
const footerRoom = 10;
/** A row that is taller than this share of a page is split between pages. Any other moves whole. */
const tallestWhole = 1 / 3;

const total = (strips: Strip[]): number => strips.reduce((sum, { height }) => sum + height, 0);

/** The strips of each page, from its top margin down. A title never ends a page. */
export function* paginate({ size, margin, head, footer, sections }: Sheet, ruler: Ruler): Generator<Strip[]> {
  const area = { width: size[0] - margin * 2, height: size[1] - margin * 2 - (footer ? footerRoom : 0) };
  // A head that filled the page would leave the rows nowhere to go.
  const top = head.map((row) => measure(row, area, ruler, area.height / (head.length + 3)));
  let page = [...top];

  function leadOf({ title, header }: Section, suffix = ''): Strip[] {
    const heading: Cell = { texts: [{ text: `${title}${suffix}`, size: 10, bold: true }], look: 'open', padding: 1 };
    const rows = [title && { cells: [heading] }, header].filter((row) => !!row);
    return [...(page.length > 0 ? [sectionGap] : []), ...rows.map((row) => measure(row, area, ruler))];
  }

  for (const section of sections) {
    let lead = leadOf(section);
    let hasBegun = false;
    for (const row of section.rows) {
      let strip = measure(row, area, ruler);
      for (;;) {
        const room = area.height - total(page) - total(lead);
        if (strip.height <= room) break;
        const isEmpty = page.length === top.length;
        if (isEmpty || Math.min(strip.height, room) > area.height * tallestWhole) {
          const [first, rest] = split(strip, room);
          page.push(...lead, first);
          [strip, hasBegun] = [rest, true];
        }
        yield page;
        page = [...top];
        lead = leadOf(section, hasBegun ? ' (continued)' : '');
      }
      page.push(...lead, strip);
      [lead, hasBegun] = [[], true];
    }
  }
  yield page;
}
