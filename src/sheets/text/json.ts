import { plainDecimal } from '../../domain/exponents.ts';
import { limits, overLimit } from '../limits.ts';
import { unreadable } from '../refusals.ts';
import { type CellKind, quoted, type Row, type Sheet } from '../rows.ts';
import { type JsonObject, jsonObjects, notJson } from './json-objects.ts';

const string = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const token = new RegExp(String.raw`${string}|[{}[\]:,]|[^\s"{}[\]:,]+`, 'g');

export function jsonFormat(sample: string): 'json' | 'ndjson' | undefined {
  if (/^\s*\[\s*([{["]|\]?\s*$)/.test(sample)) return 'json';
  return /^\s*\{\s*(["'}]|\w+\s*:)/.test(sample) ? 'ndjson' : undefined;
}

/** Objects as rows, under a row 0 of every key that any of them has. Finding those takes a pass of its own. */
export async function openJson(name: string, chunks: () => AsyncIterable<string>): Promise<Sheet> {
  const columns = new Map<string, number>();
  let expectedRows = 0;
  for await (const batch of jsonObjects(name, chunks())) {
    expectedRows += batch.length;
    for (const object of batch) {
      for (const key of keysOf(name, object)) {
        if (columns.has(key)) continue;
        if (columns.size === limits.columns) throw overLimit(name, 'columns', `the keys up to line ${object.line}`);
        if (key.length > limits.cellCharacters) throw overLimit(name, 'cellCharacters', `line ${object.line}`);
        columns.set(key, columns.size);
      }
    }
  }
  return {
    name,
    hidden: false,
    expectedRows,
    async *rows() {
      if (columns.size === 0) return;
      yield [{ number: 0, cells: [...columns.keys()] }];
      try {
        for await (const batch of jsonObjects(name, chunks())) {
          if (batch.length > 0) yield batch.map((object) => rowOf(name, object, columns));
        }
      } catch (error) {
        throw unreadable(name, error, 'it changed while it was read');
      }
    },
  };
}

function keysOf(name: string, { text, line }: JsonObject): string[] {
  try {
    return Object.keys(JSON.parse(text));
  } catch {
    throw notJson(name, line, 'starts an object that is not valid: check its commas and double quotes');
  }
}

function rowOf(name: string, { number, line, text }: JsonObject, columns: Map<string, number>): Row {
  const cells = Array<string>(columns.size).fill('');
  const kinds = Array<CellKind | undefined>(columns.size).fill('absent');
  for (const [key, value] of membersOf(text)) {
    const column = columns.get(key);
    if (column === undefined) throw new Error(`The key ${key} is new`);
    if (kinds[column] !== 'absent') throw notJson(name, line, `starts an object that has the key ${quoted(key)} twice`);
    const isNumber = /^[-\d]/.test(value);
    const cell = isNumber ? plainDecimal(value) : value[0] === '"' ? JSON.parse(value) : value === 'null' ? '' : value;
    if (cell.length > limits.cellCharacters) throw overLimit(name, 'cellCharacters', `${quoted(key)} in row ${number}`);
    cells[column] = cell;
    kinds[column] = isNumber ? 'number' : undefined;
  }
  return { number, cells, kinds, json: text };
}

/** The keys of a valid object, each with the JSON of its value. `JSON.parse` would round long numbers. */
export function membersOf(text: string): [key: string, value: string][] {
  const tokens = text.match(token) ?? [];
  const members: [string, string][] = [];
  for (let index = 1; index < tokens.length - 1; index++) {
    const key: string = JSON.parse(tokens[index] ?? '');
    let value = '';
    let depth = 0;
    index += 2;
    do {
      const piece = tokens[index++] ?? '';
      if (piece === '{' || piece === '[') depth++;
      else if (piece === '}' || piece === ']') depth--;
      value += piece;
    } while (depth > 0 && index < tokens.length);
    members.push([key, value]);
  }
  return members;
}
