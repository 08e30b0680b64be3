import { limits, overLimit } from '../limits.ts';
import { refusal } from '../refusals.ts';

export interface JsonObject {
  /** Its place in the array, from 1, or else the line on which it starts. */
  number: number;
  line: number;
  /** Its brackets balance, but it may not be valid. */
  text: string;
}

type Expected = 'start' | 'objectOrEnd' | 'object' | 'commaOrEnd' | 'nothing';

export function notJson(name: string, line: number, fault: string): Error {
  return refusal(
    `${name} cannot be read as JSON: line ${line} ${fault}`,
    'Give an array of objects, or one object a line. If the file is cut short, export it again.',
  );
}

/** Cuts the objects out of a JSON array, or out of a series of objects, a batch a chunk. */
export async function* jsonObjects(name: string, chunks: AsyncIterable<string>): AsyncGenerator<JsonObject[]> {
  const splitter = new Splitter(name);
  for await (const chunk of chunks) yield splitter.objectsIn(chunk);
  splitter.end();
}

class Splitter {
  private isArray = false;
  private expected: Expected = 'start';
  private line = 1;
  private previous = '';
  private depth = 0;
  private inString = false;
  private escaped = false;
  private current: JsonObject = { number: 0, line: 1, text: '' };

  constructor(private readonly name: string) {}

  objectsIn(chunk: string): JsonObject[] {
    const objects: JsonObject[] = [];
    let start = 0;
    for (let index = 0; index < chunk.length; index++) {
      const character = chunk.charAt(index);
      if (character === '\r' || (character === '\n' && this.previous !== '\r')) this.line++;
      this.previous = character;
      if (this.depth === 0) {
        this.between(character);
        start = index;
      } else if (this.closesObject(character)) objects.push(this.extended(chunk.slice(start, index + 1)));
    }
    if (this.depth > 0) this.extended(chunk.slice(start));
    return objects;
  }

  end(): void {
    if (this.depth > 0) throw notJson(this.name, this.current.line, 'starts an object that is not closed');
    if (this.isArray && this.expected !== 'nothing') {
      throw notJson(this.name, this.line, 'ends the file before its array is closed');
    }
  }

  private extended(text: string): JsonObject {
    this.current.text += text;
    if (this.current.text.length <= limits.rowCharacters) return this.current;
    throw overLimit(this.name, 'rowCharacters', `the object that starts on line ${this.current.line}`);
  }

  private closesObject(character: string): boolean {
    if (this.escaped) this.escaped = false;
    else if (character === '"') this.inString = !this.inString;
    else if (this.inString) this.escaped = character === '\\';
    else if (character === '{') this.depth++;
    else if (character === '}') return --this.depth === 0;
    return false;
  }

  private between(character: string): void {
    const { expected, isArray, line } = this;
    if (character.trim() === '') return;
    if (character === '[' && expected === 'start') {
      this.isArray = true;
      this.expected = 'objectOrEnd';
    } else if (character === ']' && (expected === 'objectOrEnd' || expected === 'commaOrEnd'))
      this.expected = 'nothing';
    else if (character === ',' && expected === 'commaOrEnd') this.expected = 'object';
    else if (character === '{' && expected !== 'commaOrEnd' && expected !== 'nothing') {
      const number = Math.max(this.current.number + 1, isArray ? 0 : line);
      if (number > limits.rows) throw overLimit(this.name, 'rows');
      this.current = { number, line, text: '' };
      this.depth = 1;
      this.expected = isArray ? 'commaOrEnd' : 'object';
    } else {
      const wanted = { commaOrEnd: 'a comma or ]', nothing: 'the end of the file' }[expected as string] ?? 'an object';
      throw notJson(this.name, line, `has ${JSON.stringify(character)} where ${wanted} should be`);
    }
  }
}
