import type { Schema } from '../../migration.ts';
import { integer, text } from './columns.ts';

/** It comes last, since on PostgreSQL it puts triggers on the tables of every other area. */
export async function imports({ createTable, createIndex, run, dialect }: Schema): Promise<void> {
  await createTable('imports', {
    id: 'id',
    kind: text,
    status: text,
    at: text,
    username: text,
    summary: text,
    marks: 'text',
    bulkTable: 'text',
    undoneAt: 'text',
    undoneBy: 'text',
    runId: 'integer',
  });
  await createTable('importFiles', { id: 'id', importId: integer, file: integer, content: 'blob not null' });
  await createTable('importLines', { id: 'id', importId: integer, lines: text });
  await createIndex('importLines', 'import', ['importId', 'id']);
  await createTable('importJournal', {
    id: 'id',
    importId: integer,
    tableName: text,
    action: text,
    recordId: integer,
    lastId: 'integer',
    fromVersion: 'integer',
    toVersion: 'integer',
    content: 'text',
  });
  await createIndex('importJournal', 'import', ['importId', 'id']);
  await createIndex('importJournal', 'record', ['tableName', 'action', 'recordId']);
  if (dialect === 'postgres') for (const statement of journalTriggers) await run(statement);
}

const importId = `current_setting('planner.import')::integer`;

/**
 * Making a trigger locks its table, so on PostgreSQL they are always there, and asleep unless the transaction sets
 * `planner.import`. A later migration that adds a record or a part runs the last statement again.
 */
const journalTriggers = [
  `create or replace function journal_created() returns trigger language plpgsql as $$ begin
    insert into "importJournal" ("importId", "tableName", action, "recordId", "lastId")
    select ${importId}, tg_table_name, 'create', min(id), max(id)
    from (select id, id - row_number() over (order by id) as run from created) as ids group by run order by run;
    return null;
  end $$`,

  `create or replace function journal_changed() returns trigger language plpgsql as $$
  declare
    was jsonb := to_jsonb(old) - 'roomKey';
    became jsonb := to_jsonb(new);
  begin
    select jsonb_object_agg(key, value) into was from jsonb_each(was) where value is distinct from became -> key;
    if was is null then return null; end if;
    insert into "importJournal" ("importId", "tableName", action, "recordId", "fromVersion", "toVersion", content)
    values (${importId}, tg_table_name, lower(tg_op), old.id, old.version, new.version, was::text);
    return null;
  end $$`,

  `create or replace function journal_part() returns trigger language plpgsql as $$
  declare
    owner_id integer := coalesce(to_jsonb(new), to_jsonb(old)) ->> tg_argv[1];
  begin
    if (select "importId" = ${importId} and "lastId" >= owner_id from "importJournal"
        where "tableName" = tg_argv[0] and action = 'create' and "recordId" <= owner_id
        order by "recordId" desc limit 1) then return null; end if;
    insert into "importJournal" ("importId", "tableName", action, "recordId", content)
    select ${importId}, tg_table_name, step, owner_id, part::text
    from (values ('unlink', to_jsonb(old)), ('link', to_jsonb(new))) as steps (step, part) where part is not null;
    return null;
  end $$`,

  `do $$
  declare
    t record;
    awake text := $w$when (current_setting('planner.import', true) <> '')$w$;
  begin
    for t in
      select c.relname as name, owner.relname as owner, array_agg(a.attname::text order by a.attnum) as columns
      from pg_class c
      join pg_attribute a on a.attrelid = c.oid and a.attnum > 0
      left join pg_constraint k on k.conrelid = c.oid and k.contype = 'f' and k.conkey = '{1}'
      left join pg_class owner on owner.oid = k.confrelid
      where c.relkind = 'r' and c.relnamespace = (select oid from pg_namespace where nspname = current_schema())
        and not exists (select 1 from pg_trigger where tgrelid = c.oid and tgname = 'journal')
      group by 1, 2
    loop
      if t.columns @> '{id,version}' then
        execute format('create trigger journal_created after insert on %I referencing new table as created
          for each statement %s execute function journal_created()', t.name, awake);
        execute format('create trigger journal after update or delete on %I
          for each row %s execute function journal_changed()', t.name, awake);
      elsif t.owner is not null and t.columns[1] like '%Id' and not t.columns @> '{id}' then
        execute format('create trigger journal after insert or update or delete on %I
          for each row %s execute function journal_part(%L, %L)', t.name, awake, t.owner, t.columns[1]);
      end if;
    end loop;
  end $$`,
];
