// The baseline of `serving`: one route, no sign-in, and one look-up by primary key through the bare driver.
import { serve } from '@hono/node-server';
import Sqlite from 'better-sqlite3';
import { Hono } from 'hono';
import pg from 'pg';

function readerOf(location) {
  const query = 'select id, number, status, version from orders where id =';
  if (/^postgres/.test(location)) {
    const pool = new pg.Pool({ connectionString: location, max: 10 });
    return async (id) => (await pool.query(`${query} $1`, [id])).rows[0];
  }
  const statement = new Sqlite(location).prepare(`${query} ?`);
  return (id) => statement.get(id);
}

const read = readerOf(process.env.LOCATION);
const app = new Hono().get('/:id', async (c) => c.json(await read(Number(c.req.param('id')))));
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => console.log(`http://127.0.0.1:${port}`));
