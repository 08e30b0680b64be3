/** A tie goes to the earlier one, which is the less likely to occur inside a value. */
const delimiters = ['\t', '|', ';', ','];

interface Dialect {
  delimiter: string;
  /** The length of a `sep=` line, which spreadsheet programs do not show as a row. */
  skip: number;
  /** Whether spaces come between a delimiter and an opening quotation mark, as in `1, "Fruit, Inc."`. */
  padded: boolean;
}

export function detectDialect(sample: string, isLabel: (cell: string) => boolean = () => false): Dialect {
  const declared = /^"?sep=([^"\r\n])"?[,;\t]*(\r\n|\r|\n)/i.exec(sample);
  if (declared?.[1]) return { delimiter: declared[1], skip: declared[0].length, padded: false };

  const lines = sample
    .replace(/(?<=^|[\t|;,\r\n])"((?:[^"]|"")*)"(?=$|[\t|;,\r\n])/g, (_, text: string) =>
      text.replace(/[\t|;,\r\n]/g, ' '),
    )
    .split(/[\r\n]+/, 200);
  const [best] = delimiters
    .map((delimiter) => ({ delimiter, ...evidence(lines, delimiter, isLabel) }))
    .sort((a, b) => b.labels - a.labels || b.regularity - a.regularity);
  const oneColumn = !best?.regularity || (best.labels === 0 && isLabel(lines[0] ?? ''));
  const delimiter = oneColumn ? ',' : best.delimiter;
  const paddedQuote = new RegExp(`[${delimiter}] +"[^"]*"([${delimiter}]|$)`);
  return { delimiter, skip: 0, padded: ',;'.includes(delimiter) && lines.some((line) => paddedQuote.test(line)) };
}

function evidence(lines: string[], delimiter: string, isLabel: (cell: string) => boolean) {
  const split = lines.map((line) => line.split(delimiter)).filter((cells) => cells.length > 1);
  const widths = new Map<number, number>();
  for (const { length } of split) widths.set(length, (widths.get(length) ?? 0) + 1);
  const labels = Math.max(0, ...split.map((cells) => cells.filter(isLabel).length));
  // One label proves nothing: a title line may hold it.
  return { labels: labels > 1 ? labels : 0, regularity: split.length + Math.max(0, ...widths.values()) };
}
