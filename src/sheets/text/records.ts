import { type Options, type Parser, parse } from 'csv-parse';
import { limits } from '../limits.ts';

export const longestRecordBytes = 4_000_000;

/** Splits text into records, a batch a chunk. An empty line is a record, as it is a row in a spreadsheet program. */
export async function* records(chunks: AsyncIterable<string>, options: Options): AsyncGenerator<string[][]> {
  const parser = parse({
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    // Cells beyond the limit run together, so that a line of nothing but delimiters cannot fill the memory.
    ignore_last_delimiters: limits.columns + 1,
    max_record_size: longestRecordBytes,
    ...options,
  });
  expectAnyLength(parser);

  const batch: string[][] = [];
  parser.on('data', (record: string[]) => batch.push(record));
  const ended = new Promise<Error | undefined>((resolve) => parser.on('error', resolve).on('end', resolve));
  try {
    for await (const chunk of chunks) {
      if (await new Promise((resolve) => parser.write(chunk, resolve))) break;
      yield batch.splice(0);
    }
    if (!parser.errored) parser.end();
    const error = await ended;
    yield batch;
    if (error) throw error;
  } finally {
    parser.destroy();
  }
}

/**
 * csv-parse builds an error, stack and all, for each record whose length differs from the first, even when that is
 * allowed. After a title line that is every record, and it costs more than the parsing.
 */
function expectAnyLength(parser: Parser): void {
  const inner = parser as unknown as { state: object; api: { state: object } };
  // On a prototype, since redefining a property of the state itself slows every access to it.
  const anyLength = {
    record: [],
    get expectedRecordLength() {
      return this.record.length;
    },
    set expectedRecordLength(_) {},
  };
  const { expectedRecordLength: _, ...state } = inner.state as typeof anyLength;
  inner.state = Object.setPrototypeOf(state, anyLength);
  inner.api.state = inner.state;
}
