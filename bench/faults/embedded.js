import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { programIn } from './program.js';

const twenty = [...Array(20).keys()];

export async function embedded(folder) {
  const home = join(folder, 'embedded');
  const { attempt, json } = programIn(home);
  await json('demo', '--orders', 100);
  const [{ number }] = await json('orders', 'list', '--status', 'scheduled', '--type', 'SMARTFRESH');
  const file = join(folder, 'order.json');
  writeFileSync(file, JSON.stringify({ ...(await json('orders', 'show', number, '--as-input')), externalId: null }));
  const rows = [];
  const violations = [];

  /** `kept` reads back which of the twenty marks are there. */
  async function together(name, commandOf, kept) {
    const results = await Promise.all(twenty.map((index) => attempt(...commandOf(`mark-${index}`))));
    const failed = results.filter(({ code, stderr }) => code !== 0 || /locked/i.test(stderr));
    const marks = await kept();
    const once = twenty.filter((index) => marks.filter((mark) => mark === `mark-${index}`).length === 1).length;
    rows.push({ '20 at once': name, Succeeded: 20 - failed.length, 'There once': once });
    violations.push(...failed.map(({ code, stderr }) => `${name} ended with ${code}: ${stderr}`));
    if (once < 20) violations.push(`Of 20 times ${name}, ${once} are there once.`);
  }

  await together(
    '`orders create`',
    (mark) => ['orders', 'create', '--file', file, '--order-note', mark],
    async () => (await json('orders', 'list', '--status', 'created,online', '--all')).map(({ orderNote }) => orderNote),
  );
  await together(
    '`profiles add`',
    (mark) => ['profiles', 'add', mark, '--url', 'http://127.0.0.1:8750'],
    async () => (await json('profiles', 'list')).map(({ name }) => name),
  );
  const leftovers = readdirSync(home).filter((name) => /\.(lock|partial)$/.test(name));
  return { rows, violations: [...violations, ...leftovers.map((name) => `${name} was left in the home.`)] };
}
