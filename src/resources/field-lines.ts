import { type Fields, isObject } from '../domain/fields.ts';
import { joinText, type Line, type Text } from './view.ts';

function valueText(value: unknown): Text {
  if (typeof value === 'boolean') return value ? 'yes' : null;
  return Array.isArray(value) ? value.join(', ') : (value as Text);
}

/** A line a value, and a line a row of a list. */
export function fieldLines(fields: Fields, values: object): Line[] {
  return Object.entries(fields).flatMap(([key, { label, fields: inner }]): Line[] => {
    const value: unknown = Reflect.get(values, key);
    if (!inner || !value) return [{ label, text: valueText(value) }];
    if (isObject(value)) return fieldLines(inner, value);
    return (value as object[]).map((row) => ({
      label,
      text: joinText(
        ', ',
        ...fieldLines(inner, row).map((line) => line.text && `${line.label.toLowerCase()} ${line.text}`),
      ),
    }));
  });
}
