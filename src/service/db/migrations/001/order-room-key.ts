import type { Schema } from '../../migration.ts';

/** Keeps the name of each order's room in its `roomKey`, whoever writes either. Thousands of rooms share a name. */
export async function orderRoomKey({ dialect, run }: Schema): Promise<void> {
  const name = 'select "nameKey" from rooms where id = new."roomId"';
  const rename = ['orders', 'archivedOrders']
    .map((table) => `update "${table}" set "roomKey" = new."nameKey" where "roomId" = new.id;`)
    .join(' ');
  const triggers = [
    ['orders_roomed', 'insert on orders', 'new."roomId" is not null'],
    ['orders_reroomed', 'update of "roomId" on orders', 'old."roomId" is distinct from new."roomId"'],
  ];
  const renamed = `create trigger rooms_renamed after update of "nameKey" on rooms
    for each row when (old."nameKey" <> new."nameKey")`;

  if (dialect === 'sqlite') {
    for (const [trigger, event, when] of triggers) {
      await run(`create trigger ${trigger} after ${event} when ${when} and new."roomKey" is not (${name})
        begin update orders set "roomKey" = (${name}) where id = new.id; end`);
    }
    return run(`${renamed} begin ${rename} end`);
  }
  // The lock makes a renaming wait until it can see the order.
  await run(`create or replace function note_room_key() returns trigger language plpgsql set enable_seqscan = off
    as $$ begin new."roomKey" := (${name} for share); return new; end $$`);
  await run(`create or replace function spread_room_key() returns trigger language plpgsql set enable_seqscan = off
    as $$ begin ${rename} return null; end $$`);
  for (const [trigger, event, when] of triggers)
    await run(`create trigger ${trigger} before ${event} for each row when (${when}) execute function note_room_key()`);
  await run(`${renamed} execute function spread_room_key()`);
}
