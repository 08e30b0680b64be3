import { eastAsianWidth } from 'get-east-asian-width';

const namedEscapes: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Control characters, and the ones that turn the direction of the text around. */
const unsafe = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Users' text as one line that can only be read: whatever could drive a terminal is spelled out. */
export function safeText(text: string): string {
  return text.replace(unsafe, (character) => namedEscapes[character] ?? escaped(character));
}

/** `JSON.stringify` lets some of those characters through. Escaping them changes no value. */
export function safeJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(unsafe, (character) =>
    character === '\n' ? character : escaped(character),
  );
}

// Latin text, arrows, rules and shapes take one cell a character. Only other text needs the segmenter, which is slow.
const latin = /^[ -\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc]*$/;

function graphemes(text: string): string[] {
  if (latin.test(text)) return [...text];
  return Array.from(new Intl.Segmenter('en').segment(text), ({ segment }) => segment);
}

function graphemeWidth(grapheme: string): number {
  // A terminal gives the soft hyphen a cell, unlike the other format characters.
  if (/^(?!\u00ad)[\p{M}\p{Cf}]+$/u.test(grapheme)) return 0;
  if (/\p{Emoji_Presentation}|\ufe0f/u.test(grapheme)) return 2;
  const halfWidthMarks = grapheme.slice(1).match(/[\uff9e\uff9f]/g)?.length ?? 0;
  return eastAsianWidth(grapheme.codePointAt(0) ?? 0) + halfWidthMarks;
}

/** How many terminal cells a line of safe text takes. */
export function cellWidth(text: string): number {
  return latin.test(text)
    ? text.length
    : graphemes(text).reduce((width, grapheme) => width + graphemeWidth(grapheme), 0);
}

/** Cuts text to at most `width` cells, ending in "…" when something was cut. */
export function truncate(text: string, width: number): string {
  if (cellWidth(text) <= width) return text;
  let kept = '';
  let used = 1;
  for (const grapheme of graphemes(text)) {
    used += graphemeWidth(grapheme);
    if (used > width) break;
    kept += grapheme;
  }
  return width > 0 ? `${kept}…` : '';
}

export function pad(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const space = ' '.repeat(Math.max(0, width - cellWidth(text)));
  return align === 'left' ? text + space : space + text;
}
