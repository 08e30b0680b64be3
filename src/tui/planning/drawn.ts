import type { Row } from '../../resources/drawing.ts';
import { bold, type Spans } from '../text/spans.ts';

export const spansOf = (row: Row): Spans =>
  row.map(({ text, style }) => (style === 'heading' ? bold(text) : { text, tone: style }));
