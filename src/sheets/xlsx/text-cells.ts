import { xmlText } from './escapes.ts';
import { declaration, namespace, styleIds } from './package-parts.ts';

const most = { textsAColumn: 30_000, characters: 3_000_000 };

/**
 * A workbook's table of shared strings makes repeated text short, but must be held until the end. So it takes each
 * column's first texts, which are all of a column that repeats itself, and the rest stay in their cells.
 */
export class TextCells {
  private readonly shared: string[] = [];
  private readonly columns: Map<string, string>[] = [];
  private characters = 0;

  /** What follows the address in a cell's XML. */
  rest(column: number, text: string): string {
    this.columns[column] ??= new Map();
    const known = this.columns[column];
    let rest = known.get(text);
    if (rest) return rest;
    if (known.size >= most.textsAColumn || this.characters >= most.characters) return inlineText(text);
    this.characters += text.length;
    rest = ['" s="', styleIds.text, '" t="s"><v>', this.shared.push(text) - 1, '</v></c>'].join('');
    known.set(text, rest);
    return rest;
  }

  tableXml(): string {
    return `${declaration}<sst ${namespace}>${this.shared.map((text) => `<si>${element(text)}</si>`).join('')}</sst>`;
  }
}

/** What follows the address of a cell that holds its text itself. */
export function inlineText(text: string, style = styleIds.text): string {
  return `" s="${style}" t="inlineStr"><is>${element(text)}</is></c>`;
}

function element(text: string): string {
  return `<t${/^\s|\n|\s$/.test(text) ? ' xml:space="preserve"' : ''}>${xmlText(text)}</t>`;
}
