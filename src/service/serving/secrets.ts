import { unescape as unescapeQuery } from 'node:querystring';

/** The passwords in a PostgreSQL URL, as they are written there and as they are meant. */
export function secretsIn(location: string): string[] {
  const written = [/^[^/]+\/\/[^:/]*:(.+)@/, /[?&]password=([^&]+)/].flatMap(
    (place) => place.exec(location)?.[1] ?? [],
  );
  return written.flatMap((text) => [text, unescapeQuery(text)]);
}
