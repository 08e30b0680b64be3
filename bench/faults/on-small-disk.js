// Runs with a small disk of its own mounted at the folder that it is given, and prints its results as JSON.
import { createHash, randomBytes } from 'node:crypto';
import { readdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { programIn } from './program.js';

const [disk] = process.argv.slice(2);
const home = join(disk, 'home');
const filler = join(disk, 'filler');
const photo = `${disk}.jpg`;
const { attempt, json } = programIn(home);

function fill(kilobytesLeft) {
  const { bavail, bsize } = statfsSync(disk);
  writeFileSync(filler, Buffer.alloc(bavail * bsize - kilobytesLeft * 1024));
}

/** A digest of every row, the profiles and the names of the files. It is undefined for a damaged database. */
async function contents() {
  const database = new Sqlite(
    join(
      home,
      readdirSync(home).find((name) => name.endsWith('.sqlite')),
    ),
  );
  const isSound = database.pragma('integrity_check', { simple: true }) === 'ok';
  const tables = database
    .prepare("select name from sqlite_schema where type = 'table' and rootpage > 0 order by name")
    .pluck()
    .all();
  const rows = tables.map((table) => database.prepare(`select * from "${table}"`).all());
  database.close();
  const all = [rows, await json('profiles', 'list'), readdirSync(disk, { recursive: true }).sort()];
  return isSound ? createHash('sha256').update(JSON.stringify(all)).digest('hex') : undefined;
}

await json('demo', '--orders', 100);
const [{ number }] = await json('orders', 'list', '--status', 'scheduled');
writeFileSync(photo, randomBytes(500_000));

const cases = [
  [0, 'orders edit', number, '--order-note', 'Gate 2'],
  [40, 'orders cancel', number, '--yes'],
  [200, 'orders attach', (await json('orders', 'list', '--status', 'scheduled'))[1].number, photo],
  [0, 'profiles add', 'team', '--url', 'http://127.0.0.1:8750'],
  [100, 'backup', join(disk, 'monday.backup')],
];
const rows = [];
const violations = [];
for (const [kilobytesLeft, command, ...args] of cases) {
  const run = () => attempt(...command.split(' '), ...args);
  const before = await contents();
  fill(kilobytesLeft);
  const { code, stderr } = await run();
  rmSync(filler);
  const checks = {
    'Says that the disk is full': code === 1 && /disk is full/.test(stderr) && /Free some space/.test(stderr),
    'Intact and unchanged': before !== undefined && (await contents()) === before,
    'Works once space is freed': (await run()).code === 0 && ![before, undefined].includes(await contents()),
  };
  const said = Object.entries(checks).map(([check, holds]) => [check, holds ? 'yes' : 'NO']);
  rows.push({ 'On a full disk': `\`${command}\``, 'KB left': kilobytesLeft, ...Object.fromEntries(said) });
  if (Object.values(checks).includes(false)) violations.push(`${command} on a full disk ended with ${code}: ${stderr}`);
}
console.log(JSON.stringify({ rows, violations }));
