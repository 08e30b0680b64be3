import { setImmediate } from 'node:timers/promises';
import PDFDocument from 'pdfkit';
import { drawStrips } from './draw.ts';
import { openFont } from './font.ts';
import { measure, type Ruler, type Strip } from './measure.ts';
import { paginate } from './paginate.ts';
import type { Cell, Sheet } from './sheet.ts';

/** Decoding its tables takes longer than drawing a checklist, so every document is given the same one. */
const font = openFont();

/** A PDF, a page at a time. Other work gets a turn after each page, and the same sheets and date give the same bytes. */
export async function* writePdf(sheets: Iterable<Sheet>, about: { title: string; date: Date }): AsyncGenerator<Buffer> {
  const info = { Title: about.title, Creator: 'planner', CreationDate: about.date };
  // pdfkit takes an open font too, which its types do not say.
  const pdf = new PDFDocument({ autoFirstPage: false, font: font as never, info });
  const ruler: Ruler = { font, widthOf: (text, size) => pdf.fontSize(size).widthOfString(text) };

  for (const sheet of sheets) {
    const { size, margin, footer } = sheet;
    const pages: Strip[][] = [];
    for (const page of paginate(sheet, ruler)) {
      pages.push(page);
      await setImmediate();
    }
    for (const [index, page] of pages.entries()) {
      pdf.addPage({ size: [...size], margin: 0 }).lineJoin('round');
      drawStrips(pdf, page, margin, margin);
      if (footer) {
        const cells = [
          footerCell(footer, { span: 5 }),
          footerCell(`${index + 1} / ${pages.length}`, { align: 'right' }),
        ];
        const strip = measure({ cells }, { width: size[0] - margin * 2, height: margin }, ruler);
        drawStrips(pdf, [strip], margin, size[1] - margin - 6);
      }
      yield* written(pdf);
      await setImmediate();
    }
  }
  pdf.end();
  yield* written(pdf);
}

function footerCell(text: string, more: Partial<Cell>): Cell {
  return { texts: [{ text, size: 7, tone: 'muted' }], look: 'open', padding: 1, ...more };
}

function* written(pdf: PDFKit.PDFDocument): Generator<Buffer> {
  const chunks: Buffer[] = [];
  for (let chunk = pdf.read(); chunk !== null; chunk = pdf.read()) chunks.push(chunk as Buffer);
  if (chunks.length > 0) yield Buffer.concat(chunks);
}
