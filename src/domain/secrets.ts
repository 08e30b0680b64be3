const hidden = '[hidden]';

/** Tokens, reset codes, and the password in any URL. */
const shapes = /pln_[\w-]{16,}|\b[2-9A-HJ-NP-Z]{5}(?:-[2-9A-HJ-NP-Z]{5}){3}\b|(?<=:\/\/[^\s:/@]{0,100}:)[^\s/]+(?=@)/gi;

export const hideShapes = (text: string): string => text.replace(shapes, hidden);

/** Hides these secrets in a text, and whatever has the shape of one. */
export function createScrubber(secrets: string[]): (text: string) => string {
  const longestFirst = secrets.filter(Boolean).sort((a, b) => b.length - a.length);
  return (text) => hideShapes(longestFirst.reduce((rest, secret) => rest.replaceAll(secret, hidden), text));
}
