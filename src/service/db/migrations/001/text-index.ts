import type { Schema } from '../../migration.ts';

/** The key that each table is searched by. */
const keys = {
  customers: 'searchKey',
  contacts: 'searchKey',
  rooms: 'nameKey',
  orders: 'searchKey',
  archivedOrders: 'searchKey',
  archivedRecords: 'nameKey',
};

/**
 * Indexes every run of three characters of a key. The key is padded with line breaks, so that a whole line can be
 * asked for, and so that every shorter run starts a trigram too.
 */
export async function textIndex({ dialect, run }: Schema): Promise<void> {
  if (dialect === 'postgres') {
    // Not pg_trgm: it may be missing, skips punctuation, and under the C locale skips every non-Latin letter.
    await run(`
      create or replace function trigrams(key text) returns tsvector language plpgsql immutable parallel safe cost 1000
      as $$ declare padded text := E'\\n' || key || E'\\n\\n'; runs text[] := '{}'; begin
        for start in 1..length(key) + 1 loop runs[start] := substr(padded, start, 3); end loop;
        return array_to_tsvector(runs);
      end $$`);
  }
  for (const [table, key] of Object.entries(keys)) {
    if (dialect === 'postgres') {
      // Every query reads the whole list of pending entries, so it is kept short.
      await run(`
        create index "${table}_text" on "${table}" using gin (trigrams("${key}")) with (gin_pending_list_limit = 512)`);
      continue;
    }
    // On SQLite they share the index of live orders.
    if (table === 'archivedOrders') continue;
    const [index, trigrams] = [`"textIndex_${table}"`, `"textIndex_${table}_trigrams"`];
    const padded = (row: string): string => `char(10) || ${row}."${key}" || char(10, 10)`;
    const add = `insert into ${index} (rowid, key) values (new.id, ${padded('new')});`;
    const remove = `insert into ${index} (${index}, rowid, key) values ('delete', old.id, ${padded('old')});`;
    // A demo that is made afresh has left these behind.
    for (const old of [trigrams, index]) await run(`drop table if exists ${old}`);
    await run(`
      create virtual table ${index}
      using fts5(key, content = '', columnsize = 0, detail = none, tokenize = 'trigram case_sensitive 1')`);
    await run(`create virtual table ${trigrams} using fts5vocab(${index}, instance)`);
    const holders = table === 'orders' ? ['orders', 'archivedOrders'] : [table];
    for (const holder of holders) {
      // An order that moves is for a moment in both tables, and its entry stays as it is.
      const twin = holders.find((other) => other !== holder);
      const alone = (row: string): string =>
        twin ? `when not exists (select 1 from "${twin}" where id = ${row}.id)` : '';
      await run(`create trigger "${holder}_added" after insert on "${holder}" ${alone('new')} begin ${add} end`);
      await run(`create trigger "${holder}_removed" after delete on "${holder}" ${alone('old')} begin ${remove} end`);
    }
    await run(`
      create trigger "${table}_changed" after update of "${key}" on "${table}" when old."${key}" <> new."${key}"
      begin ${remove} ${add} end`);
  }
}
