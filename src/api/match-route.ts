import { PlannerError } from '../domain/errors.ts';
import { anyOf, didYouMean } from '../domain/text.ts';
import { allEndpoints, type Endpoint } from './contract.ts';
import { type Mode, modesOf, pathPrefix, pathsOf } from './route.ts';

interface Match extends Endpoint {
  mode: Mode;
  /** What the path and its query say. */
  input: Record<string, unknown>;
}

/** The routes that a path reaches, one a method. As on the service, a fixed segment beats a parameter. */
export async function matchRoutes(typed: string): Promise<Match[]> {
  const [, path = '', query] = /^\/*([^?]*?)\/*(?:\?(.*))?$/s.exec(typed) ?? [];
  const segments = `/${path}`.split('/');
  const search = new URLSearchParams(query);
  const fromQuery = [...search.keys()].map((key) => [
    key,
    search.getAll(key).length > 1 ? search.getAll(key) : search.get(key),
  ]);

  const places = (await allEndpoints()).flatMap((endpoint) =>
    modesOf(endpoint.route).flatMap((mode) =>
      pathsOf(endpoint.route).map((at) => ({ endpoint, mode, at: pathPrefix(mode) + at })),
    ),
  );
  const matches = places.flatMap(({ endpoint, mode, at }) => {
    const parts = at.split('/');
    if (
      parts.length !== segments.length ||
      parts.some((part, index) => !part.startsWith('{') && part !== segments[index])
    )
      return [];
    const named = parts.flatMap((part, index) =>
      part.startsWith('{') ? [[part.slice(1, -1), decoded(segments[index])]] : [],
    );
    return { ...endpoint, mode, input: Object.fromEntries([...fromQuery, ...named]), parameters: named.length };
  });

  const fewest = Math.min(...matches.map(({ parameters }) => parameters));
  if (matches.length > 0) return matches.filter(({ parameters }) => parameters === fewest);
  const known = places.filter(({ mode }) => mode === 'call').map(({ at }) => at);
  throw new PlannerError('not_found', `There is no route /${path}.${didYouMean(`/${path}`, known)}`, {
    hint: '"planner api /openapi.json" describes them all.',
  });
}

function decoded(segment = ''): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/** Without a method: POST when there is a body, else the path's route that only reads. A write is never guessed. */
export function chooseRoute(matches: Match[], method: string | undefined, hasBody: boolean): Match {
  const wanted = method ?? (hasBody ? 'POST' : undefined);
  const match = matches.find(({ route }) => (wanted ? route.method === wanted : route.effect === 'read'));
  if (match) return match;
  throw new PlannerError('usage', `That path takes ${anyOf(matches.map(({ route }) => `-X ${route.method}`))}.`);
}
