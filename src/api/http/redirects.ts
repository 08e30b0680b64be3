import { PlannerError } from '../../domain/errors.ts';
import type { Line } from './line.ts';
import type { Answer, Sent } from './round-trip.ts';

const mostRedirects = 3;

/**
 * Follows a redirect only while it stays below `base` and keeps the method. So no token or password reaches another
 * host, port, scheme or application, and a dry run is never sent on to the route that writes.
 */
export async function requestWithin(base: string, line: Line, sent: Sent): Promise<Answer> {
  for (let path = sent.path, followed = 0; ; followed++) {
    const answer = await line.request({ ...sent, path });
    const { statusCode: status, headers, body } = answer;
    const from = new URL(base).origin + path;
    if (status < 300 || status >= 400 || typeof headers.location !== 'string') return answer;
    if (!URL.canParse(headers.location, from)) return answer;
    body.destroy();

    const to = new URL(headers.location, from);
    const keepsMethod = sent.method === 'GET' || status === 307 || status === 308;
    if (!to.href.startsWith(`${base}/`) || !keepsMethod || followed === mostRedirects) throw notFollowed(base, to);
    path = to.pathname + to.search;
  }
}

function notFollowed(base: string, to: URL): PlannerError {
  // Its query may hold a ticket of a sign-in page.
  const place = `${to.protocol}//${to.host}${to.pathname}`;
  return new PlannerError('unreachable', `${base} redirects to ${place}, and planner sent nothing there.`, {
    hint: 'If the service has moved, use its new URL. If that is a sign-in page, its gateway must let planner through.',
  });
}
