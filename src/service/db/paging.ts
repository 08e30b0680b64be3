import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { defaultPageSize, largestPage, type Page, type PageRequest, type Sort, totalCap } from '../../api/paging.ts';
import { PlannerError } from '../../domain/errors.ts';
import { countOf, type MaybeCondition } from './conditions.ts';

/** What a list is ordered by. It is never null, so that a cursor can be compared with it. */
export interface SortKey {
  kind: 'string' | 'number';
  value: RawBuilder<unknown>;
}

export function byText(column: string, { nullable = false } = {}): SortKey {
  return { kind: 'string', value: nullable ? sql`coalesce(${sql.ref(column)}, '')` : sql.ref(column) };
}

export function byNumber(column: string, { nullable = false } = {}): SortKey {
  return { kind: 'number', value: nullable ? sql`coalesce(${sql.ref(column)}, 0)` : sql.ref(column) };
}

/** Padded as SAP pads it, so that 99 comes before 100. */
export function bySapNumber(column: string): SortKey {
  const number = sql.ref(column);
  const zeros = sql`case when length(${number}) < 10 then substr('0000000000', length(${number}) + 1) else '' end`;
  return { kind: 'string', value: sql`coalesce(${zeros} || ${number}, '')` };
}

interface Sorted<Field extends string, Row, Item> {
  /** The integer column that every sort ends on. */
  id: string;
  sorts: Record<Field, SortKey>;
  defaultSort: Sort<Field>;
  present(rows: Row[]): Item[] | Promise<Item[]>;
}

interface Listing<Field extends string, DB, TB extends keyof DB, RowDB, RowTB extends keyof RowDB, Row, Item>
  extends Sorted<Field, Row, Item> {
  /** The records that pass the filters, with no columns yet. It is also what is counted. */
  matching: SelectQueryBuilder<DB, TB, object>;
  /** Adds the joins and columns that a row needs. */
  select(matching: SelectQueryBuilder<DB, TB, object>): SelectQueryBuilder<RowDB, RowTB, Row>;
}

export interface Position {
  sortValue: string | number;
  sortId: number;
}

/** The part of a sorted list that a page needs. */
export interface Slice<Field extends string = string> extends Sort<Field> {
  key: RawBuilder<unknown>;
  id: RawBuilder<unknown>;
  /** What lies past the cursor. */
  beyond: MaybeCondition;
  offset: number;
  limit: number;
}

/** Where the rows of a list come from. */
export interface RowSource<Field extends string, Row> {
  rows(slice: Slice<Field>): Promise<(Row & Position)[]>;
  /** It may stop at `most`. */
  count(most?: number): Promise<number>;
}

/** One query for the rows and one to count them, each planned by the database. */
export function queried<DB, TB extends keyof DB, RowDB, RowTB extends keyof RowDB, Row>(
  matching: SelectQueryBuilder<DB, TB, object>,
  select: (matching: SelectQueryBuilder<DB, TB, object>) => SelectQueryBuilder<RowDB, RowTB, Row>,
): RowSource<string, Row> {
  return {
    rows: ({ key, id, dir, beyond, offset, limit }) =>
      select(beyond ? matching.where(beyond) : matching)
        .select([key.as('sortValue'), id.as('sortId')])
        .orderBy(key, dir)
        .orderBy(id, dir)
        .limit(limit)
        .offset(offset)
        .$castTo<Row & Position>()
        .execute(),
    count: async (most) =>
      most ? (await matching.select(sql`1`.as('one')).limit(most).execute()).length : countOf(matching),
  };
}

export function readPage<Field extends string, DB, TB extends keyof DB, RowDB, RowTB extends keyof RowDB, Row, Item>(
  request: PageRequest<Field>,
  listing: Listing<NoInfer<Field>, DB, TB, RowDB, RowTB, Row, Item>,
): Promise<Page<Item>> {
  return pageFrom(queried(listing.matching, listing.select), request, listing);
}

export async function pageFrom<Field extends string, Row, Item>(
  source: RowSource<NoInfer<Field>, Row>,
  { page = 1, pageSize = defaultPageSize, sort: asked, after, total = 'exact' }: PageRequest<Field>,
  listing: Sorted<NoInfer<Field>, NoInfer<Row>, Item>,
): Promise<Page<Item>> {
  const sort = asked ?? listing.defaultSort;
  const key = listing.sorts[sort.field];
  const id = sql.ref(listing.id);
  const offset = after ? 0 : (page - 1) * pageSize;
  const past = after && beyond(readCursor(after, sort, key), key, id, sort);
  const rows = await source.rows({ ...sort, key: key.value, id, beyond: past, offset, limit: pageSize + 1 });

  const last: Position | undefined = rows.length > pageSize ? rows[pageSize - 1] : undefined;
  const isWhole = !after && !last && offset === 0;
  const count = async (most?: number): Promise<number> => (isWhole ? rows.length : source.count(most));
  return {
    content: await listing.present(rows.slice(0, pageSize)),
    ...(total === 'exact' && { totalElements: await count() }),
    ...(total === 'capped' && capped(await count(totalCap + 1))),
    next: last ? writeCursor(sort, last) : null,
  };
}

/** Follows a list's cursor to its end. Give it a snapshot, or a row edited meanwhile may come twice. */
export async function* everyPage<Item>(
  read: (request: Pick<PageRequest, 'page' | 'pageSize' | 'after' | 'total'>) => Promise<Page<Item>>,
): AsyncIterable<Item[]> {
  let after: string | undefined;
  do {
    const { content, next } = await read({ page: 1, pageSize: largestPage, after, total: 'none' });
    if (content.length > 0) yield content;
    after = next ?? undefined;
  } while (after);
}

/** A whole list at once, for the spec's routes that are not paged. */
export async function wholeList<Item>(read: Parameters<typeof everyPage<Item>>[0]): Promise<Item[]> {
  const items: Item[] = [];
  for await (const batch of everyPage(read)) items.push(...batch);
  return items;
}

function capped(count: number): { totalElements: number; totalCapped: boolean } {
  return { totalElements: Math.min(count, totalCap), totalCapped: count > totalCap };
}

function beyond(
  { sortValue, sortId }: Position,
  key: SortKey,
  id: RawBuilder<unknown>,
  { dir }: Sort,
): RawBuilder<SqlBool> {
  const past = sql.raw(dir === 'asc' ? '>' : '<');
  const value = key.kind === 'number' ? sql`cast(${sortValue} as bigint)` : sql`${sortValue}`;
  // The first comparison alone is what lets an index start at the cursor.
  return sql`${key.value} ${past}= ${value} and (${key.value} ${past} ${value} or ${id} ${past} cast(${sortId} as bigint))`;
}

function writeCursor({ field, dir }: Sort, { sortValue, sortId }: Position): string {
  return Buffer.from(JSON.stringify([field, dir, sortValue, sortId])).toString('base64url');
}

function readCursor(cursor: string, sort: Sort, key: SortKey): Position {
  try {
    const [field, dir, sortValue, sortId] = JSON.parse(Buffer.from(cursor, 'base64url').toString());
    const fits = key.kind === 'number' ? Number.isSafeInteger(sortValue) : !sortValue.includes('\0');
    const sameList = field === sort.field && dir === sort.dir && typeof sortValue === key.kind;
    if (sameList && fits && Number.isSafeInteger(sortId)) return { sortValue, sortId };
  } catch {
    // Refused below, like any other cursor that is not ours.
  }
  throw new PlannerError('invalid', 'The cursor does not belong to this list.', {
    errors: [{ field: 'after', message: 'Send the "next" of the page before, with the same sort.' }],
  });
}
