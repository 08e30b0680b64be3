import { systemCode } from '../../domain/errors.ts';
import { errorText } from '../csv-line.ts';
import { limits, overLimit } from '../limits.ts';
import { refusal, unreadable } from '../refusals.ts';
import { cellAddress, type Format, type Row, type Sheet, type SheetFile } from '../rows.ts';
import { refuseOtherText } from '../sniff.ts';
import { detectDialect } from './delimiter.ts';
import { decodedChunks, detectEncoding } from './encoding.ts';
import { jsonFormat, openJson } from './json.ts';
import { longestRecordBytes, records } from './records.ts';

interface Source {
  name: string;
  delimiter: string;
  /** Whether a quotation mark can enclose a cell. */
  quotes: boolean;
  padded: boolean;
  chunks(): AsyncIterable<string>;
}

export async function openText(
  file: SheetFile,
  head: Buffer,
  isLabel?: (cell: string) => boolean,
): Promise<{ format: Format; sheet: Sheet }> {
  const encoding = await detectEncoding(file, head);
  const sample = await firstOf(decodedChunks(file.path, encoding));
  refuseOtherText(file.name, sample);
  const format = jsonFormat(sample);
  if (format) return { format, sheet: await openJson(file.name, () => decodedChunks(file.path, encoding)) };
  const { delimiter, skip, padded } = detectDialect(sample, isLabel);
  const source: Source = {
    name: file.name,
    delimiter,
    quotes: true,
    padded,
    async *chunks() {
      let start = skip;
      for await (const chunk of decodedChunks(file.path, encoding)) {
        yield chunk.slice(start);
        start = 0;
      }
    },
  };
  // SAP's lists and tab text never quote, so a mark in them that encloses no cell is part of a name.
  if (delimiter === '|' && /^-{5,}\s*^\|/m.test(sample)) source.quotes = false;
  const { rows, soundQuotes } = await survey(source);
  if (source.quotes && (delimiter === '|' || delimiter === '\t')) source.quotes = soundQuotes;
  if (rows > limits.rows) throw overLimit(file.name, 'rows');
  return {
    format: 'text',
    sheet: { name: file.name, hidden: false, delimiter, expectedRows: rows, rows: () => textRows(source, soundQuotes) },
  };
}

async function firstOf(chunks: AsyncIterable<string>): Promise<string> {
  for await (const chunk of chunks) return chunk;
  return '';
}

/**
 * A quick pass before any cell is made. `rows` is the least that the text has, and `soundQuotes` whether it has
 * quotation marks, of which each that opens a cell also closes it.
 */
async function survey({ name, delimiter, padded, chunks }: Source): Promise<{ rows: number; soundQuotes: boolean }> {
  const [separator, mark, lineFeed, carriageReturn] = [delimiter.charCodeAt(0), 0x22, 0x0a, 0x0d];
  let state: 'start' | 'plain' | 'quoted' | 'closed' = 'start';
  let [rows, separators, previous, found, stray] = [0, 0, 0, false, false];
  let unbroken = 0;
  for await (const chunk of chunks()) {
    const rowsBefore = rows;
    for (let index = 0; index < chunk.length; index++) {
      const code = chunk.charCodeAt(index);
      if (state === 'quoted') state = code === mark ? 'closed' : 'quoted';
      else if (code === separator) {
        separators++;
        state = 'start';
      } else if (code === lineFeed || code === carriageReturn) {
        if (code === carriageReturn || previous !== carriageReturn) rows++;
        separators = 0;
        state = 'start';
      } else if (code === mark && state !== 'plain') {
        state = 'quoted';
        found = true;
      } else if (!padded || code !== 0x20 || state !== 'start') {
        stray ||= state === 'closed';
        state = 'plain';
      }
      previous = code;
    }
    unbroken = rows === rowsBefore ? unbroken + chunk.length : 0;
    if (unbroken > longestRecordBytes && separators > limits.columns)
      throw overLimit(name, 'columns', `row ${rows + 1}`);
    if (unbroken > longestRecordBytes || rows > limits.rows) break;
  }
  if (previous !== lineFeed && previous !== carriageReturn) rows++;
  return { rows, soundQuotes: found && !stray && state !== 'quoted' };
}

async function* textRows(source: Source, soundQuotes: boolean): AsyncGenerator<Row[]> {
  const { name, delimiter, quotes, padded } = source;
  let number = 0;
  let unended = false;
  async function* chunks(): AsyncGenerator<string> {
    let last = '';
    for await (const chunk of source.chunks()) {
      last = chunk.at(-1) ?? last;
      yield chunk;
    }
    unended = last !== '\n' && last !== '\r';
  }
  try {
    for await (const batch of records(chunks(), {
      delimiter,
      quote: quotes && '"',
      relax_quotes: true,
      ltrim: padded,
    })) {
      const rows: Row[] = [];
      for (const cells of batch) {
        if (++number > limits.rows) throw overLimit(name, 'rows');
        // The lenient parser leaves this behind when a stray mark has swallowed the rows up to the next one.
        if (!soundQuotes && cells.some((cell) => cell[0] === '"' && /[\r\n]/.test(cell))) {
          throw unclosedQuote(name, number);
        }
        if (cells.some((cell) => cell !== '')) rows.push(checkedRow(source, number, cells));
      }
      const last = rows.at(-1);
      if (unended && last?.number === number) last.unended = true;
      if (last) yield rows;
    }
  } catch (error) {
    const code = systemCode(error);
    if (code === 'CSV_QUOTE_NOT_CLOSED') throw unclosedQuote(name, number + 1);
    if (code === 'CSV_MAX_RECORD_SIZE') {
      throw overLimit(name, 'cellCharacters', `row ${number + 1}; a quotation mark that is not closed has this effect`);
    }
    throw unreadable(name, error, `row ${number + 1} cannot be split into cells`);
  }
}

function checkedRow({ name, delimiter }: Source, number: number, cells: string[]): Row {
  if (cells.length > limits.columns && cells.pop()?.replaceAll(delimiter, '')) {
    throw overLimit(name, 'columns', `row ${number}`);
  }
  const row: Row = { number, cells };
  let characters = 0;
  cells.forEach((cell, column) => {
    characters += cell.length;
    if (cell.length > limits.cellCharacters)
      throw overLimit(name, 'cellCharacters', `cell ${cellAddress(column, number)}`);
    if (cell[0] === '#' && errorText.test(cell)) {
      row.kinds ??= [];
      row.kinds[column] = 'error';
    }
  });
  if (characters > limits.rowCharacters) throw overLimit(name, 'rowCharacters', `row ${number}`);
  return row;
}

function unclosedQuote(name: string, row: number): Error {
  return refusal(
    `${name} has a quotation mark in row ${row} that is not closed`,
    'Close or remove it. If the file is cut short, export it again.',
  );
}
