import { type Scope, wholeCompany } from '../../../../domain/access/scope.ts';
import { isObject } from '../../../../domain/fields.ts';
import { groupRows } from '../../../../domain/imports/decision.ts';
import { type Entry, givenValues } from '../../../../domain/imports/orders/entry.ts';
import { saysAnything } from '../../../../domain/imports/orders/nested.ts';
import { isAmong } from '../../../db/conditions.ts';
import type { Reader } from '../../../db/database.ts';
import { liveAndArchived } from '../../../db/scoped.ts';
import { inBatches } from '../../../db/values.ts';
import { hashOf } from '../../../orders/repeats.ts';
import { externalKeyOf } from '../../../orders/store.ts';

/** The rows that mean one order. */
export interface Subject {
  entries: [Entry, ...Entry[]];
  key: Key;
  /** Of the stored order, live or archived, in or out of the caller's reach. */
  id?: number;
  /** The first row that says the same as this one, where neither has a number or an external id. */
  twin?: Entry;
}

const keyColumns = ['number', 'externalKey', 'requestKey'] as const;
type Key = { column: (typeof keyColumns)[number]; value: string | number };

export function externalKeyIn({ values: { externalOrigin = null, externalId = null } }: Entry): string | null {
  return externalKeyOf({ externalOrigin, externalId });
}

/** The same for the same order, whatever the file's name, format and empty columns. */
function contentOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(contentOf);
  if (!isObject(value)) return value;
  const filled = Object.entries(value).filter(([, each]) => saysAnything(each));
  return Object.fromEntries(filled.map(([key, each]) => [key, contentOf(each)]));
}

/** A row is known by its number, else by its external id, else by all that it says and how often the file has said it. */
function keyed(entries: Entry[]): { entry: Entry; key: Key; twin?: Entry }[] {
  const alike = new Map<string, Entry[]>();
  return entries.map((entry) => {
    const externalKey = externalKeyIn(entry);
    if (entry.values.number) return { entry, key: { column: 'number', value: entry.values.number } };
    if (externalKey) return { entry, key: { column: 'externalKey', value: externalKey } };
    const { version: _version, status: _status, season: _season, ...input } = givenValues(entry);
    const hash = hashOf({ content: contentOf(input) });
    const earlier = alike.get(hash) ?? [];
    const [twin] = earlier;
    alike.set(hash, earlier);
    return { entry, key: { column: 'requestKey', value: `import ${hash} ${earlier.push(entry)}` }, twin };
  });
}

export async function idsBy(
  db: Reader,
  column: Key['column'],
  values: Key['value'][],
  scope: Scope = wholeCompany,
): Promise<Map<Key['value'] | null, number>> {
  const ids = new Map<Key['value'] | null, number>();
  for (const batch of inBatches(values)) {
    for (const among of liveAndArchived) {
      const found = await among(db, scope).select(['id', column]).where(isAmong(column, batch)).execute();
      for (const row of found) ids.set(row[column], row.id);
    }
  }
  return ids;
}

export async function subjectsOf(db: Reader, entries: Entry[]): Promise<Subject[]> {
  const all = keyed(entries);
  const ids = new Map<Key['column'], Map<Key['value'] | null, number>>();
  for (const column of keyColumns) {
    const values = all.flatMap(({ key }) => (key.column === column ? key.value : []));
    ids.set(column, await idsBy(db, column, values));
  }
  const idOf = ({ column, value }: Key): number | undefined => ids.get(column)?.get(value);
  const { groups } = groupRows(all, ({ key }) => idOf(key) ?? `${key.column} ${key.value}`);
  return [...groups.values()].map(([{ entry, key, twin }, ...rest]) => ({
    entries: [entry, ...rest.map((other) => other.entry)],
    key,
    id: idOf(key),
    twin,
  }));
}
