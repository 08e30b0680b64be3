// Every value but a file's content is stored as text or an integer, which SQLite and PostgreSQL hold, compare and return alike.

export type Flag = 0 | 1;
/** UTC in ISO 8601 with milliseconds, so that text order is time order. */
export type Instant = string;
export type Json = string;
/** A quantity of two decimals, times 100: exact, and it sorts as a number. Other decimals are stored as text. */
export type Hundredths = number;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

export function toHundredths(decimal: string): Hundredths {
  const [units, decimals = ''] = decimal.split('.');
  return Number(units + decimals.padEnd(2, '0'));
}

/** Within our limits the quotient always prints as the decimal that was stored. */
export function fromHundredths(value: Hundredths): number {
  return value / 100;
}

/** For JSON that the service wrote itself. */
export function fromJson<Value>(json: Json): Value {
  return JSON.parse(json);
}

/** For an edit: a list that was left out stays `undefined`, and a cleared one is empty. */
export function sentList(list: readonly unknown[] | null | undefined): Json | undefined {
  return list === undefined ? undefined : JSON.stringify(list ?? []);
}

/** For an edit: a switch that was left out stays `undefined`, and a cleared one is off. */
export function sentFlag(value: boolean | null | undefined): Flag | undefined {
  return value === undefined ? undefined : flag(value === true);
}

/** Slices for statements of many rows: both databases limit the parameters of one statement. */
export function* inBatches<Item>(items: Iterable<Item>, size = 500): Iterable<Item[]> {
  let batch: Item[] = [];
  for (const item of items) {
    if (batch.push(item) < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
