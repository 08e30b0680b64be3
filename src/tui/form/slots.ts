import { valueAt } from '../../domain/objects.ts';
import { type FormField, type FormFields, type FormSection, listOf, type Values } from './fields.ts';

/** A place for the cursor: a field, a cell of a table, or the line that adds a row to one. */
export interface Slot {
  path: string;
  field: FormField;
  row?: { table: string; index: number };
}

export type Part =
  | { kind: 'field'; depth: number; slot: Slot }
  | { kind: 'group'; depth: number; slot: Slot }
  | { kind: 'table'; depth: number; slot: Slot; rows: Slot[][] };

export const isTable = ({ field }: Slot): boolean => field.maxRows !== undefined;

export function partsOf(fields: FormFields, values: Values, outer?: Slot, depth = 0): Part[] {
  const within = (parent: Slot | undefined, key: string, field: FormField): Slot => ({
    path: parent ? `${parent.path}.${key}` : key,
    field: parent?.field.readOnly ? { ...field, readOnly: parent.field.readOnly } : field,
  });
  return Object.entries(fields).flatMap(([key, field]): Part[] => {
    const slot = within(outer, key, field);
    if (!field.fields) return [{ kind: 'field', depth, slot }];
    if (!isTable(slot)) return [{ kind: 'group', depth, slot }, ...partsOf(field.fields, values, slot, depth + 1)];
    const columns = Object.entries(field.fields);
    const rows = listOf(valueAt(values, slot.path)).map((_, index) =>
      columns.map(([name, column]) => ({
        ...within(slot, `${index}.${name}`, column),
        row: { table: slot.path, index },
      })),
    );
    return [{ kind: 'table', depth, slot, rows }];
  });
}

/** The slots, line by line. */
export function gridOf(sections: FormSection[], values: Values): Slot[][] {
  return sections
    .flatMap(({ fields }) => partsOf(fields, values))
    .flatMap((part) => (part.kind === 'group' ? [] : [...(part.kind === 'table' ? part.rows : []), [part.slot]]));
}
