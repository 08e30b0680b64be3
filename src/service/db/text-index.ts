import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { allOf, type Condition, holds, isAmong } from './conditions.ts';
import type { Dialect, Reader } from './database.ts';
import { lookUp } from './prepared.ts';

const keys = {
  customers: 'searchKey',
  contacts: 'searchKey',
  rooms: 'nameKey',
  orders: 'searchKey',
  archivedOrders: 'searchKey',
  archivedRecords: 'nameKey',
} as const;
type SearchedTable = keyof typeof keys;

/** Text that more rows than this hold is common: reading the table in order then fills a page sooner than sorting them. */
export const mostRare = 2000;

const ending = { trigrams: 4, mostRows: 200 };

export const lastCharacter = '\u{10ffff}';
export const isShort = (text: string): boolean => [...text].length < 3;

function trigramsOf(texts: string[]): string[] {
  const all = texts.flatMap((text) => [...text].slice(2).map((_, at) => [...text].slice(at, at + 3).join('')));
  // A few dozen narrow the rows as well as hundreds would.
  return [...new Set(all)].slice(0, 40);
}

/**
 * Finds rows by parts of their folded key. The index only narrows the rows down, and knows no scope: `holds` decides
 * what matches, inside a scoped query.
 */
export class TextIndex {
  private readonly asked = new Map<string, Promise<number[] | undefined>>();

  constructor(
    private readonly source: { db: Reader; dialect: Dialect },
    private readonly mostIds = mostRare,
  ) {}

  /**
   * The rows whose key holds every one of these folded texts, or `undefined` if the index knows that none does. `parts`
   * of the texts that are asked for anyway may save asking again.
   */
  async holding(table: SearchedTable, texts: string[], parts = texts): Promise<Condition | undefined> {
    const ids = (await this.rare(table, parts)) ?? (await this.rare(table, texts));
    if (ids?.length === 0) return undefined;
    return allOf(ids && isAmong(`${table}.id`, ids), ...texts.map((text) => this.holds(table, text)));
  }

  holds(table: SearchedTable, text: string): Condition {
    const key = sql.ref(`${table}.${keys[table]}`);
    return holds(text.includes('\n') ? sql`(${'\n'} || ${key} || ${'\n'})` : key, text);
  }

  /** The ids of the rows that may hold all the texts, or `undefined` when there are many. */
  async rare(table: SearchedTable, texts: string[]): Promise<number[] | undefined> {
    const long = texts.filter((text) => !isShort(text));
    // One Latin letter or digit is in most rows, which is slow to learn from the index.
    const short = texts.filter((text) => isShort(text) && !/^[a-z0-9]$/.test(text));
    for (const part of [...(long.length > 0 ? [long] : []), ...short.map((text) => [text])]) {
      const key = JSON.stringify([table, part]);
      if (!this.asked.has(key)) this.asked.set(key, this.probe(table, part));
      const ids = await this.asked.get(key);
      if (ids) return ids;
    }
    return undefined;
  }

  /** A query of the ids of the rows that may hold one text, or several of three characters or more. */
  candidates(table: SearchedTable, texts: string[]): RawBuilder<{ id: number }> {
    if (this.source.dialect === 'postgres')
      return sql`select id from ${sql.table(table)} where ${this.matches(table, texts)}`;
    const trigrams = trigramsOf(texts);
    const [start = ''] = texts;
    const index = `textIndex_${table === 'archivedOrders' ? 'orders' : table}`;
    if (trigrams.length === 0) {
      const end = start + lastCharacter.repeat(2);
      return sql`select doc as id from ${sql.table(`${index}_trigrams`)} where term >= ${start} and term <= ${end}`;
    }
    const query = trigrams.map((text) => `"${text.replaceAll('"', '""')}"`).join(' ');
    return sql`select rowid as id from ${sql.table(index)}(${query})`;
  }

  /** For a `from`: the table's candidates for texts of three characters or more, read only as far as they are needed. */
  narrowed(table: SearchedTable, texts: string[]): RawBuilder<unknown> {
    const name = sql.table(table);
    return this.source.dialect === 'postgres'
      ? sql`(select * from ${name} where ${this.matches(table, texts)} offset 0) as ${name}`
      : sql`(${this.candidates(table, texts)}) as candidate cross join ${name} on ${name}.id = candidate.id`;
  }

  /** PostgreSQL's way to ask the index. The subquery lets it keep one plan for every text. */
  private matches(table: SearchedTable, texts: string[]): Condition {
    const trigrams = trigramsOf(texts);
    const quoted = (text: string): string => `'${text.replace(/['\\]/g, '$&$&')}'`;
    const query = trigrams.length > 0 ? trigrams.map(quoted).join(' & ') : `${quoted(texts[0] ?? '')}:*`;
    return sql`trigrams(${sql.ref(keys[table])}) @@ (select cast(${query} as tsquery))`;
  }

  private async probe(table: SearchedTable, texts: string[]): Promise<number[] | undefined> {
    const { db } = this.source;
    // Each trigram costs as much as there are rows with it, and those of digits are in many. POs and phones begin
    // alike, so the two that spell their last six characters are tried alone.
    const trigrams = trigramsOf(texts);
    if (trigrams.length >= ending.trigrams && trigrams.some((each) => /\d/.test(each))) {
      const last = trigrams.slice(-ending.trigrams).filter((_, at) => at % 3 === 0);
      const near = sql<{ id: number; holds: SqlBool }>`
        select ${sql.ref(`${table}.id`)}, ${allOf(...texts.map((text) => this.holds(table, text)))} as holds
        from ${this.narrowed(table, last)} limit ${sql.lit(ending.mostRows + 1)}`;
      const rows = await lookUp(db, near);
      if (rows.length <= ending.mostRows) return rows.flatMap(({ id, holds }) => (holds ? id : []));
    }
    const all = sql<{ id: number }>`${this.candidates(table, texts)} limit ${sql.lit(this.mostIds + 1)}`;
    const rows = await lookUp(db, all);
    return rows.length > this.mostIds ? undefined : rows.map(({ id }) => id);
  }
}
