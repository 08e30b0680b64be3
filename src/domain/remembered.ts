/** A pure function that keeps its results, which callers must not change. When it holds `most`, it starts afresh. */
export function remembered<Args extends unknown[], Result extends object>(
  work: (...args: Args) => Result,
  keyOf: (...args: Args) => string,
  most = 10_000,
): (...args: Args) => Result {
  const results = new Map<string, Result>();
  return (...args) => {
    const key = keyOf(...args);
    const known = results.get(key);
    if (known) return known;
    if (results.size >= most) results.clear();
    const result = work(...args);
    results.set(key, result);
    return result;
  };
}
