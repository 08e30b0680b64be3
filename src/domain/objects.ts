export function without<Values extends object>(values: Values, keys: readonly string[]): Values {
  return Object.fromEntries(Object.entries(values).filter(([key]) => !keys.includes(key))) as Values;
}

/** The value at a dotted path, such as `actimist.binsSizes.0`. */
export function valueAt(values: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((held, key) => (held && typeof held === 'object' ? Reflect.get(held, key) : undefined), values);
}

/** A copy that is quick to copy again. V8 keeps an object that was given many keys one by one as a slow dictionary. */
export function objectLike<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value)) as Value;
}
