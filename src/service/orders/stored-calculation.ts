import { type RawBuilder, sql } from 'kysely';
import type { Calculation } from '../../domain/materials/calculation.ts';
import type { Dialect } from '../db/database.ts';
import { fromJson, type Json } from '../db/values.ts';

// A calculation is most of a stored order, and its keys would be half of it. So its lists are stored as rows of values.

/** The order of the values in a row. It is stored: add a key only at the end. */
const columns = {
  materials: [
    'id',
    'number',
    'name',
    'materialType',
    'contentSize',
    'unit',
    'quantityNeeded',
    'ceiledQuantity',
    'totalContent',
    'batchNumber',
    'basis',
  ],
  steps: ['label', 'formula', 'value', 'unit', 'basis'],
  unconfirmed: ['kind', 'reference', 'name', 'basis'],
} as const;
type List = keyof typeof columns;

/** With this, `unpackCalculation` does not compile while `columns` lacks a key. */
type Kept<Name extends List> = Pick<
  Calculation[Name][number],
  (typeof columns)[Name][number] & keyof Calculation[Name][number]
>;

function pack<Item>(items: Item[], keys: readonly (keyof Item)[]): unknown[][] {
  return items.map((item) => keys.map((key) => item[key]));
}

function unpack<Name extends List>(stored: Record<List, unknown[][]>, name: Name): Kept<Name>[] {
  const keys: readonly string[] = columns[name];
  return stored[name].map((row) => {
    const item: Record<string, unknown> = {};
    for (let index = 0; index < keys.length; index++) item[keys[index] as string] = row[index];
    return item as Kept<Name>;
  });
}

export function packCalculation({ basis, materials, steps, warnings, unconfirmed }: Calculation): Json {
  return JSON.stringify({
    basis,
    materials: pack(materials, columns.materials),
    steps: pack(steps, columns.steps),
    warnings,
    unconfirmed: pack(unconfirmed, columns.unconfirmed),
  });
}

/** Selects an order's calculation less its working, which is most of it. `packCalculation` puts that last. */
export function materialsOnly(dialect: Dialect): RawBuilder<Json | null> {
  const working = sql`${sql.raw(dialect === 'sqlite' ? 'instr' : 'strpos')}(calculation, ',"steps":')`;
  return sql`substr(calculation, 1, ${working}) || '"steps":[],"warnings":[],"unconfirmed":[]}'`;
}

export function unpackCalculation(json: Json | null): Calculation | null {
  if (!json) return null;
  const stored = fromJson<Omit<Calculation, List> & Record<List, unknown[][]>>(json);
  return {
    basis: stored.basis,
    materials: unpack(stored, 'materials'),
    steps: unpack(stored, 'steps'),
    warnings: stored.warnings,
    unconfirmed: unpack(stored, 'unconfirmed'),
  };
}
