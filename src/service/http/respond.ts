import { dispositionOf } from '../../api/disposition.ts';
import { bodyOf, httpStatusOf } from '../../api/http-errors.ts';
import { countHeader, type Download, type Mode, type Route, tokenHeader } from '../../api/route.ts';
import { TooManyRequests } from '../../domain/access/sign-in.ts';
import { PlannerError } from '../../domain/errors.ts';
import { isObject } from '../../domain/fields.ts';
import { isUnexpected } from '../db/errors.ts';
import type { Visit } from './visit.ts';

export async function respond(visit: Visit, route: Route, mode: Mode, result: unknown): Promise<void> {
  if (mode === 'stream') return sendLines(visit, result as AsyncIterable<unknown[]>);
  if (route.output === 'file') {
    const { name, contentType, count, body } = result as Download;
    const headers = { 'content-type': contentType, 'content-disposition': dispositionOf(name), [countHeader]: count };
    return visit.sendBody(body, headers);
  }
  const token = route.effect !== 'read' && mode === 'call' && sessionTokenOf(result);
  visit.sendJson(200, result, token ? { [tokenHeader]: token } : {});
}

export function respondWithError(visit: Visit, thrown: PlannerError): void {
  const error = isUnexpected(thrown)
    ? new PlannerError('failed', 'An unexpected error occurs on server, please logout and retry.')
    : thrown;
  const status = httpStatusOf(error);
  const body = {
    ...bodyOf(error),
    ...(visit.place?.route?.generalError && { generalErrorMessage: error.message }),
    ...(status >= 500 && { requestId: visit.id }),
  };
  visit.sendJson(status, body, {
    ...(error instanceof TooManyRequests && { 'retry-after': String(error.retryAfterSeconds) }),
    ...(status === 408 && { connection: 'close' }),
  });
}

/** A session's token comes with its account. A new named token does not, and must not replace the caller's own. */
function sessionTokenOf(result: unknown): string | undefined {
  return isObject(result) && 'username' in result && typeof result.token === 'string' ? result.token : undefined;
}

/** One batch a line, then an empty batch. The first is read before anything is sent, so a refusal keeps its status. */
async function sendLines(visit: Visit, batches: AsyncIterable<unknown[]>): Promise<void> {
  const iterator = batches[Symbol.asyncIterator]();
  let next = await iterator.next();
  async function* lines(): AsyncIterable<Uint8Array> {
    for (; !next.done; next = await iterator.next()) yield Buffer.from(`${JSON.stringify(next.value)}\n`);
    yield Buffer.from('[]\n');
  }
  await visit.sendBody(lines(), { 'content-type': 'application/x-ndjson' }).finally(() => iterator.return?.());
}
