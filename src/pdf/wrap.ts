import { LineBreaker } from 'linebreak';

/** Breaks text where Unicode allows, and inside a word only when that is wider than a whole line. */
export function wrap(text: string, width: number, widthOf: (text: string) => number): string[] {
  const fits = (line: string): boolean => widthOf(line.trimEnd()) <= width;
  if (!text.includes('\n') && fits(text)) return [text];
  return text.split(/\n+/).flatMap((paragraph) => {
    const words = Array.from(new LineBreaker(paragraph), ({ substring }) => substring);
    const lines: string[] = [];
    let line = '';
    let used = 0;
    for (const piece of words.flatMap((word) => (fits(word) ? word : [...word]))) {
      if (line && used + widthOf(piece.trimEnd()) > width) {
        lines.push(line.trimEnd());
        [line, used] = ['', 0];
      }
      line += piece;
      used += widthOf(piece);
    }
    return [...lines, line.trimEnd()];
  });
}
