import { type Box, type Line, lineHeight, type Strip, tickRoom } from './measure.ts';
import type { Tone } from './sheet.ts';

type Pdf = PDFKit.PDFDocument;

/** Every mark also reads on a black-and-white printer. */
const inks: Record<Tone, string> = { plain: '#111111', muted: '#555555', warning: '#a50e0e' };
const fills = { shaded: '#eceff1', alert: '#fdecea' };
const rule = '#9aa0a6';
const tickSide = 9;

/** Draws strips one below the other. Alerts come last, so that no neighbour's rule crosses their frame. */
export function drawStrips(pdf: Pdf, strips: Strip[], left: number, top: number): void {
  let y = top;
  const placed = strips.flatMap(({ boxes, height }) => {
    y += height;
    return boxes.map((box) => ({ box, x: left + box.x, y: y - height, height }));
  });
  placed.sort((a, b) => Number(a.box.look === 'alert') - Number(b.box.look === 'alert'));
  for (const { box, x, y, height } of placed) drawBox(pdf, box, x, y, height);
}

function drawBox(
  pdf: Pdf,
  { width, padding, lines, align, tick, look }: Box,
  x: number,
  y: number,
  height: number,
): void {
  if (look !== 'open') {
    pdf.lineWidth(look === 'alert' ? 1.5 : 0.5).rect(x, y, width, height);
    if (look) pdf.fillAndStroke(fills[look], look === 'alert' ? inks.warning : rule);
    else pdf.stroke(rule);
  }
  if (tick)
    pdf
      .lineWidth(0.8)
      .rect(x + padding, y + padding + 1, tickSide, tickSide)
      .stroke(inks.plain);
  let top = y + padding;
  for (const line of lines) {
    const start = align === 'right' ? x + width - padding - line.width : x + padding + (tick ? tickRoom : 0);
    drawLine(pdf, line, start, top + line.size * 0.98);
    top += lineHeight(line);
  }
}

/** Bold is the one weight with an outline: a second font file would add 3.5 MB to the package. */
function drawLine(pdf: Pdf, { text, size, bold, tone = 'plain' }: Line, x: number, baseline: number): void {
  if (bold) pdf.lineWidth(size / 32).strokeColor(inks[tone]);
  pdf
    .fontSize(size)
    .fillColor(inks[tone])
    .text(text, x, baseline, { lineBreak: false, baseline: 'alphabetic', fill: true, stroke: bold });
}
