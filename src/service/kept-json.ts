// Writing a page of orders as JSON costs more than finding it, so what a service remembers is written only once.

const kept = new WeakMap<object, Buffer>();
const comma = Buffer.from(',');
const opening = Buffer.from('{"content":[');

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** For a value that no one changes from now on. Answers its size in bytes. */
export function keepJson(value: unknown): number {
  if (!isObject(value)) return String(value).length;
  const bytes = jsonOf(value);
  kept.set(value, bytes);
  return bytes.length;
}

/** The bytes of `JSON.stringify`. */
export function jsonOf(value: unknown): Buffer {
  const known = isObject(value) && (kept.get(value) ?? pageOfKept(value));
  return known || Buffer.from(JSON.stringify(value));
}

function pageOfKept(value: { content?: unknown }): Buffer | undefined {
  const { content } = value;
  if (!Array.isArray(content) || !kept.has(content[0]) || Object.keys(value)[0] !== 'content') return undefined;
  const items = content.flatMap((item) => [comma, jsonOf(item)]).slice(1);
  const rest = JSON.stringify({ ...value, content: [] }).slice(opening.length);
  return Buffer.concat([opening, ...items, Buffer.from(rest)]);
}
