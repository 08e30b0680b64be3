import type { Schema } from '../../migration.ts';

/** The order of the list. */
const appointment = `(coalesce("applicationAt", ''))`;
const byDate = [appointment, 'id'];

/** How many of a million orders share one value of a column, roughly. The rest are taken to have a handful. */
const sharing: Record<string, number> = {
  season: 500_000,
  region: 500_000,
  cropId: 150_000,
  type: 140_000,
  status: 120_000,
  countryCode: 50_000,
  timezone: 900_000,
  providerId: 20_000,
  accountManagerId: 10_000,
  applicatorId: 3000,
  validatorId: 3000,
  specialProcess: 3000,
  emailSent: 130_000,
  applicationDay: 3000,
  validationDay: 3000,
  completedDay: 3000,
};

/** These follow the date, so that an index alone can pass over orders, sort them by number and count them. */
const narrowing = ['season', 'region', 'status', 'type', 'providerId', 'cropId', 'number'];
const rarer = ['applicationDay', 'emailSent', 'soldToId', 'shipToId', 'roomId'];
const listedBy = (...columns: string[]): string[] => [...new Set([...columns, ...byDate, ...narrowing])];

const indexes: Record<string, { keys: string[]; where?: string }> = {
  date: { keys: [...listedBy(), ...rarer] },
  list: { keys: [...listedBy('season', 'region'), ...rarer] },
  listByNumber: { keys: [...listedBy('season', 'region', 'number', 'id'), ...rarer] },
  status: { keys: [...listedBy('status'), 'emailSent'] },
  type: { keys: listedBy('type') },
  provider: { keys: listedBy('providerId') },
  country: { keys: listedBy('countryCode') },
  crop: { keys: listedBy('cropId') },
  ...Object.fromEntries(
    ['applicatorId', 'validatorId', 'accountManagerId', 'specialProcess'].map((column) => [
      column,
      { keys: listedBy(column), where: `"${column}" is not null` },
    ]),
  ),
  switches: { keys: ['season', 'region', ...byDate, 'switches'], where: `switches <> ''` },
  day: { keys: ['applicationDay'] },
  validationDay: { keys: ['validationDay'], where: '"validationDay" is not null' },
  completed: { keys: listedBy('completedDay'), where: '"completedDay" is not null' },
  zone: { keys: ['timezone'] },
  soldTo: { keys: ['soldToId'] },
  shipTo: { keys: ['shipToId'] },
  room: { keys: ['roomId'] },
  parent: { keys: ['parentOrderNumber'], where: '"parentOrderNumber" is not null' },
  external: { keys: ['externalId'], where: '"externalId" is not null' },
};

export async function orderIndexes({ dialect, createIndex, run }: Schema): Promise<void> {
  for (const [name, { keys, where }] of Object.entries(indexes)) {
    // PostgreSQL answers from an index alone only if it also holds the column that an expression is made of.
    const source = dialect === 'postgres' && keys.includes(appointment) ? ['applicationAt'] : [];
    await createIndex('orders', name, [...keys, ...source], { where });
  }
  if (dialect !== 'sqlite') return;

  // SQLite gathers no statistics by itself, and without them takes a season to be as rare as a customer.
  // Fixed ones give the same plans at every size.
  const orders = 1_000_000;
  const statistics = Object.entries(indexes).map(([name, { keys }]) => {
    let rows = name === 'switches' ? orders / 10 : orders;
    const counts = [rows];
    for (const key of keys) {
      rows = key === 'id' ? 1 : Math.ceil((rows * (sharing[key] ?? 5)) / orders);
      counts.push(rows);
    }
    return `('orders', 'orders_${name}', '${counts.join(' ')}')`;
  });
  await run('analyze sqlite_schema');
  await run(`insert into sqlite_stat1 (tbl, idx, stat) values ${statistics.join(', ')}`);
  await run('analyze sqlite_schema');
}
