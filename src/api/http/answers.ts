import { PlannerError } from '../../domain/errors.ts';
import { nameInDisposition } from '../disposition.ts';
import { errorOfAnswer, notOurService } from '../http-errors.ts';
import { networkError } from '../network-errors.ts';
import type { NoticeLine, Notify } from '../notices.ts';
import { countHeader, type Download } from '../route.ts';
import type { Answer } from './round-trip.ts';

/** An answer that began and never ended, though no connection failed. */
export class EndedEarly extends PlannerError {
  constructor(what: string, url: string) {
    super('unreachable', `The ${what} from ${url} ended early.`, { hint: 'Try again.' });
  }
}

export function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function* chunksOf(body: AsyncIterable<Uint8Array>, url: string): AsyncIterable<Uint8Array> {
  try {
    yield* body;
  } catch (error) {
    throw networkError(error, url);
  }
}

export async function downloadOf({ headers, body }: Answer, url: string): Promise<Download> {
  if (headers[countHeader] === undefined) {
    for await (const chunk of body) throw notOurService(url, String(chunk));
    throw notOurService(url, '');
  }
  return {
    name: nameInDisposition(String(headers['content-disposition'])),
    contentType: String(headers['content-type']),
    count: Number(headers[countHeader]),
    body: chunksOf(body, url),
  };
}

/** The whole lines that each chunk completes, and the start of the next. */
async function* linesOf(body: AsyncIterable<Uint8Array>): AsyncIterable<{ lines: string[]; pending: string }> {
  const decoder = new TextDecoder();
  let pending = '';
  for await (const chunk of body) {
    const lines = decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? '';
    yield { lines, pending };
  }
}

export async function afterNotices({ body }: Answer, url: string, notify?: Notify): Promise<unknown> {
  let answer: { status: number; body: unknown } | undefined;
  for await (const { lines } of linesOf(body)) {
    for (const line of lines.map(jsonOf) as (NoticeLine | undefined)[]) {
      if (line?.kind === 'answer') answer = line;
      else if (line) notify?.(line);
    }
  }
  if (!answer) throw new EndedEarly('answer', url);
  if (answer.status >= 300) throw errorOfAnswer(answer.status, answer.body, url);
  return answer.body;
}

/** A line is a batch of rows, and an empty batch ends the list, so a list that was cut short cannot pass for whole. */
export async function* batchesOf({ body }: Answer, url: string): AsyncIterable<unknown[]> {
  for await (const { lines, pending } of linesOf(chunksOf(body, url))) {
    for (const line of lines) {
      const batch = jsonOf(line);
      if (!Array.isArray(batch)) throw notOurService(url, lines.join('\n') + pending);
      if (batch.length === 0) return;
      yield batch;
    }
    if (pending && !pending.startsWith('[')) throw notOurService(url, pending);
  }
  throw new EndedEarly('list', url);
}
