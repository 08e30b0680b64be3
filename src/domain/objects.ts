export function without<Values extends object>(values: Values, keys: readonly string[]): Values {
  if (!keys.some((key) => key in values)) return { ...values };
  return Object.fromEntries(Object.entries(values).filter(([key]) => !keys.includes(key))) as Values;
}

/** The value at a dotted path, such as `actimist.binsSizes.0`. */
export function valueAt(values: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((held, key) => (held && typeof held === 'object' ? Reflect.get(held, key) : undefined), values);
}

/** A copy with `value` at a dotted path. What the path lacks is made: a list before a number, else an object. */
export function withValueAt<Values>(values: Values, path: string, value: unknown): Values {
  const [key = '', ...rest] = path.split('.');
  const inner = rest.length > 0 ? withValueAt(valueAt(values, key), rest.join('.'), value) : value;
  const held = values && typeof values === 'object' ? values : /^\d+$/.test(key) ? [] : {};
  return Object.assign(Array.isArray(held) ? [...held] : { ...held }, { [key]: inner }) as Values;
}

/** A copy that is quick to copy again. V8 keeps an object that was given many keys one by one as a slow dictionary. */
export function objectLike<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value)) as Value;
}
