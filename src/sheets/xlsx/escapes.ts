// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that XML forbids or rewrites
const unsafe = /[&<>"\0-\x08\x0B-\x1F\x7F\uFFFE\uFFFF\p{Surrogate}]|_(?=x[0-9A-Fa-f]{4})/gu;

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Text for an element or attribute. What XML cannot carry is spelled `_x000D_`, and text like that is protected. */
export function xmlText(text: string): string {
  return text.replace(
    unsafe,
    (found) => entities[found] ?? `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

export function unescapeText(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(/_x([0-9A-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
