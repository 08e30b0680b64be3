import { type RawBuilder, sql } from 'kysely';
import { allOf, type Condition, holds, isAmong } from './conditions.ts';
import type { Dialect, Reader } from './database.ts';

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

  /** The rows whose key holds every one of these folded texts. */
  async holding(table: SearchedTable, texts: string[]): Promise<Condition> {
    const ids = await this.rare(table, texts);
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

  /** PostgreSQL's way to ask the index. */
  private matches(table: SearchedTable, texts: string[]): Condition {
    const trigrams = trigramsOf(texts);
    const quoted = (text: string): string => `'${text.replace(/['\\]/g, '$&$&')}'`;
    const query = trigrams.length > 0 ? trigrams.map(quoted).join(' & ') : `${quoted(texts[0] ?? '')}:*`;
    return sql`trigrams(${sql.ref(keys[table])}) @@ cast(${query} as tsquery)`;
  }

  private async probe(table: SearchedTable, texts: string[]): Promise<number[] | undefined> {
    const upTo = async (most: number, asked: string[]): Promise<number[] | undefined> => {
      const query = sql<{ id: number }>`${this.candidates(table, asked)} limit ${sql.lit(most + 1)}`;
      const { rows } = await query.execute(this.source.db);
      return rows.length > most ? undefined : rows.map(({ id }) => id);
    };
    // Each trigram costs as much as there are rows with it. POs and phones begin alike, so their end is tried alone.
    const trigrams = trigramsOf(texts);
    const isLong = trigrams.length > ending.trigrams + 1 && trigrams.some((each) => /\d/.test(each));
    const few = isLong && (await upTo(ending.mostRows, trigrams.slice(-ending.trigrams)));
    return few || upTo(this.mostIds, texts);
  }
}
