import { wholeCompany } from '../../domain/access/scope.ts';
import { isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { recalled } from '../db/memory.ts';
import { preparedByIds } from '../db/prepared.ts';
import { customersIn, providersIn, roomsIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';

// The records that an order shows. Whoever reaches an order may read the names on it, so these need no scope.

export const referringColumns = {
  providers: ['providerId'],
  customers: ['soldToId', 'shipToId'],
  rooms: ['roomId'],
  crops: ['cropId'],
  users: ['applicatorId', 'validatorId'],
  accountManagers: ['accountManagerId'],
} as const;
export type ReferentKind = keyof typeof referringColumns;
export const referentKinds = Object.keys(referringColumns) as ReferentKind[];
export type Referring = Partial<Pick<Row<'orders'>, (typeof referringColumns)[ReferentKind][number]>>;

/** All that an order and its documents show. An archive keeps what these select. */
const queries = {
  providers: (db: Reader) =>
    providersIn(db, wholeCompany).select([
      'id',
      'name',
      'plant',
      'vatId',
      'street',
      'postalCode',
      'city',
      'state',
      'countryCode',
    ]),
  customers: (db: Reader) => customersIn(db, wholeCompany).selectAll(),
  rooms: (db: Reader) =>
    roomsIn(db, wholeCompany).select(['rooms.id', 'rooms.name', 'rooms.enabled', 'rooms.roomComments']),
  crops: (db: Reader) => db.selectFrom('crops').select(['id', 'name']),
  users: (db: Reader) => db.selectFrom('users').select(['id', 'username', 'firstname', 'lastname']),
  accountManagers: (db: Reader) => db.selectFrom('accountManagers').select(['id', 'name', 'number']),
};

export type Referent<Kind extends ReferentKind> = Awaited<
  ReturnType<ReturnType<(typeof queries)[Kind]>['executeTakeFirstOrThrow']>
>;
export type Referents = { [Kind in ReferentKind]: (id: number) => Referent<Kind> };

export type ReadRecords = (kind: ReferentKind, ids: number[]) => Promise<{ id: number }[]>;

export function currentRecords(db: Reader): ReadRecords {
  return (kind, ids) =>
    (queries[kind](db) as ReturnType<typeof queries.crops>).where(isAmong(`${kind}.id`, ids)).execute();
}

export function referredIds(kind: ReferentKind, rows: Referring[]): number[] {
  const ids = new Set<number | null>();
  for (const column of referringColumns[kind]) for (const row of rows) ids.add(row[column] ?? null);
  return [...ids].filter((id) => id !== null);
}

export async function referentsOf(rows: Referring[], read: ReadRecords): Promise<Referents> {
  const referents: Record<string, (id: number) => unknown> = {};
  for (const kind of referentKinds) {
    const ids = referredIds(kind, rows);
    const byId = new Map((ids.length > 0 ? await read(kind, ids) : []).map((record) => [record.id, record]));
    referents[kind] = (id) => byId.get(id);
  }
  return referents as Referents;
}

const recordsByIds = preparedByIds<ReferentKind>(queries);

export async function currentReferents(db: Reader, rows: Referring[]): Promise<Referents> {
  const ids = Object.fromEntries(referentKinds.map((kind) => [kind, referredIds(kind, rows)]));
  const read = () => recordsByIds(db, ids as Record<ReferentKind, number[]>);
  // The records of one order, before and after a change, are asked for again; those of a batch hardly ever.
  const found = await (rows.length <= 2 ? recalled(db, ['referents', ids], read) : read());
  return referentsOf(rows, async (kind) => found[kind]);
}
