import { type Field, type Fields, isObject } from '../../fields.ts';
import { isFilled } from '../../orders/input.ts';

// A cell holds one value, so a nested value has a column for each of its own: `ecoFog.type`, `materials.2.quantity`.
// Lines count from 1 there, and from 0 in the path of an error.

type Values = Record<string, unknown>;

/** Each plain field within these, by its column. `linesOf` says how many lines of a list are wanted. */
export function flatFields(fields: Fields, linesOf = (_list: string, most: number) => most, within = ''): Fields {
  const flat: Fields = {};
  for (const [key, field] of Object.entries(fields)) {
    const path = within + key;
    if (!field.fields) flat[path] = field;
    else if (!field.maxRows) Object.assign(flat, flatFields(field.fields, linesOf, `${path}.`));
    else {
      for (let line = 1; line <= linesOf(path, field.maxRows); line++) {
        Object.assign(flat, flatFields(field.fields, linesOf, `${path}.${line}.`));
      }
    }
  }
  return flat;
}

/** The plain values within a value, by their column. */
export function flatValues(value: unknown, { fields, maxRows }: Pick<Field, 'fields' | 'maxRows'>, path = ''): Values {
  if (!fields) return { [path]: value };
  const within = path && `${path}.`;
  const parts =
    maxRows && Array.isArray(value)
      ? value.map((line, index) => flatValues(line, { fields }, `${within}${index + 1}`))
      : Object.entries(isObject(value) ? value : {}).map(([key, each]) =>
          flatValues(each, fields[key] ?? {}, within + key),
        );
  return Object.assign({}, ...parts);
}

export interface Gathered {
  values: Values;
  /** For each list, the numbers of its lines that are filled. */
  lines: Record<string, number[]>;
}

/** The nested values that cells make. A list is its filled lines, and a group or a list with nothing in it is `null`. */
export function gather(cells: Values): Gathered {
  const tree: Values = {};
  for (const [column, value] of Object.entries(cells)) {
    const path = column.split('.');
    const last = path.pop() ?? column;
    if (path.length === 0) continue;
    let branch = tree;
    for (const key of path) {
      branch[key] ??= {};
      branch = branch[key] as Values;
    }
    branch[last] = value;
  }

  const lines: Gathered['lines'] = {};
  const settled = (branch: Values, path: string): unknown => {
    const entries = Object.entries(branch);
    if (!entries.every(([key]) => /^\d+$/.test(key))) {
      const isBranch = (value: unknown): value is Values => isObject(value) && !('id' in value);
      return Object.fromEntries(
        entries.map(([key, value]) => [key, isBranch(value) ? settled(value, `${path}${key}.`) : value]),
      );
    }
    const filled = entries.filter(([, line]) => saysAnything(line));
    lines[path.slice(0, -1)] = filled.map(([number]) => Number(number));
    return filled.length > 0 ? filled.map(([, line]) => line) : null;
  };
  return { values: Object.keys(tree).length > 0 ? (settled(tree, '') as Values) : {}, lines };
}

export function saysAnything(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(saysAnything);
  return isObject(value) ? Object.values(value).some(saysAnything) : isFilled(value);
}

/** The column that the path of an error stands for. */
export function columnAt(path: string, lines: Gathered['lines']): string {
  return path.replace(/^(.+?)\.(\d+)(?=\.|$)/, (_, list: string, index: string) => {
    return `${list}.${lines[list]?.[Number(index)] ?? Number(index) + 1}`;
  });
}
