import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { defaultPageSize, largestPage, type Page, type PageRequest, type Sort, totalCap } from '../../api/paging.ts';
import { PlannerError } from '../../domain/errors.ts';
import { countOf } from './conditions.ts';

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
  return { kind: 'string', value: sql`coalesce(substr('0000000000' || ${number}, length(${number}) + 1), '')` };
}

interface Listing<Field extends string, DB, TB extends keyof DB, RowDB, RowTB extends keyof RowDB, Row, Item> {
  /** The records that pass the filters, with no columns yet. It is also what is counted. */
  matching: SelectQueryBuilder<DB, TB, object>;
  /** Adds the joins and columns that a row needs. */
  select(matching: SelectQueryBuilder<DB, TB, object>): SelectQueryBuilder<RowDB, RowTB, Row>;
  /** The integer column that every sort ends on. */
  id: string;
  sorts: Record<Field, SortKey>;
  defaultSort: Sort<Field>;
  present(rows: Row[]): Item[] | Promise<Item[]>;
}

interface Position {
  sortValue: string | number;
  sortId: number;
}

export async function readPage<
  Field extends string,
  DB,
  TB extends keyof DB,
  RowDB,
  RowTB extends keyof RowDB,
  Row,
  Item,
>(
  { page = 1, pageSize = defaultPageSize, sort: asked, after, total = 'exact' }: PageRequest<Field>,
  listing: Listing<NoInfer<Field>, DB, TB, RowDB, RowTB, Row, Item>,
): Promise<Page<Item>> {
  const sort = asked ?? listing.defaultSort;
  const key = listing.sorts[sort.field];
  const id = sql.ref(listing.id);

  let query = listing.select(listing.matching);
  if (after) query = query.where(beyond(readCursor(after, sort, key), key, id, sort));
  const rows = await query
    .select([key.value.as('sortValue'), id.as('sortId')])
    .orderBy(key.value, sort.dir)
    .orderBy(id, sort.dir)
    .limit(pageSize + 1)
    .offset(after ? 0 : (page - 1) * pageSize)
    .$castTo<Row & Position>()
    .execute();

  const last: Position | undefined = rows.length > pageSize ? rows[pageSize - 1] : undefined;
  return {
    content: await listing.present(rows.slice(0, pageSize)),
    ...(total === 'exact' && { totalElements: await countOf(listing.matching) }),
    ...(total === 'capped' && (await cappedTotal(listing.matching))),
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

async function cappedTotal<DB, TB extends keyof DB>(
  matching: SelectQueryBuilder<DB, TB, object>,
): Promise<{ totalElements: number; totalCapped: boolean }> {
  const pastCap = await matching.select(sql`1`.as('one')).limit(1).offset(totalCap).executeTakeFirst();
  return { totalElements: pastCap ? totalCap : await countOf(matching), totalCapped: pastCap !== undefined };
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
