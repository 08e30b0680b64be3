import type { Section } from '../../resources/view.ts';
import { cellWidth, pad } from '../../terminal/text.ts';
import { bold, muted, type Spans } from '../text/spans.ts';
import { wrap } from '../text/wrap.ts';

/** Sections of labelled values, wrapped and never cut. A section with nothing to say is left out. */
export function detailLines(sections: Section[], width: number): Spans[] {
  return sections
    .flatMap(({ title, lines }): Spans[] => {
      const shown = lines.filter(({ text }) => text || text === 0);
      if (shown.length === 0) return [];
      const labelWidth = Math.max(...shown.map(({ label }) => cellWidth(label))) + 2;
      const body = shown.flatMap(({ label, text, tone }) =>
        wrap(String(text), width - labelWidth).map((part, row) => [
          muted(pad(row === 0 ? label : '', labelWidth)),
          { text: part, tone },
        ]),
      );
      return [[], ...(title ? [[bold(title)]] : []), ...body];
    })
    .slice(1);
}
