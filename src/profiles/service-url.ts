import { PlannerError } from '../domain/errors.ts';
import { isLoopback } from '../domain/hosts.ts';

/** A service's URL in the one form in which it is stored and compared. */
export function serviceUrl(typed: string, { allowHttp = false }: { allowHttp?: boolean }): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  // The text is not repeated: it may hold a password.
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new PlannerError('usage', "A service's URL starts with https:// or http://.", {
      hint: 'Write it like https://planner.example.com.',
    });
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new PlannerError('usage', "A service's URL holds no user, password, query or fragment.", {
      hint: 'Sign in with "planner login", or set PLANNER_TOKEN.',
    });
  }
  if (url.protocol === 'http:' && !isLoopback(url.hostname) && !allowHttp) {
    throw new PlannerError(
      'usage',
      `Plain HTTP would show passwords and tokens to the network on the way to ${url.host}.`,
      {
        hint: 'Use https://, or give --allow-http if you trust that network.',
      },
    );
  }
  return url.href.replace(/\/+$/, '');
}
