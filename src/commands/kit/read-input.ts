import { createReadStream } from 'node:fs';
import { PlannerError } from '../../domain/errors.ts';
import { fileError } from '../../files/file-errors.ts';
import type { Io } from './io.ts';

const largestInput = 16 * 2 ** 20;

export const nameOf = (path: string): string => (path === '-' ? 'Standard input' : path);

/** A small text file, or standard input for `-`: UTF-8, or UTF-16 with a byte order mark, as PowerShell writes it. */
export async function readText(path: string, io: Io): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? io.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > largestInput) throw new PlannerError('invalid', `${nameOf(path)} is past the limit of 16 MB.`);
      chunks.push(Buffer.from(chunk));
    }
  } catch (error) {
    throw fileError(error, 'read', path);
  }
  const bytes = Buffer.concat(chunks);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new PlannerError('invalid', `${nameOf(path)} is not text in UTF-8.`, { hint: 'Save it again as UTF-8.' });
  }
}

export async function readJsonObject(path: string, io: Io): Promise<Record<string, unknown>> {
  const text = await readText(path, io);
  const hint = 'It should hold one object, such as {"key": "value"}.';
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const cause = text.trim() ? withLine((error as Error).message, text) : 'it is empty';
    throw new PlannerError('invalid', `${nameOf(path)} is not valid JSON: ${cause}.`, { hint });
  }
  if (typeof json === 'object' && json !== null && !Array.isArray(json)) return json as Record<string, unknown>;
  throw new PlannerError('invalid', `${nameOf(path)} is not a JSON object.`, { hint });
}

function withLine(message: string, text: string): string {
  return message.replace(/( in JSON)? at position (\d+).*/, (_, _in, position: string) => {
    const lines = text.slice(0, Number(position)).split('\n');
    return ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  });
}
