import { onTestFinished, vi } from 'vitest';
import { takeLock } from '../../src/service/db/lock.ts';
import { TextIndex } from '../../src/service/db/text-index.ts';
import { fileOf } from './importing.ts';

export const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 5 });

/** A KNA1 of customers numbered from 500000, all in one city. */
export function kna1Of(count, city = 'Lana') {
  const rows = Array.from({ length: count }, (_, index) => `${500_000 + index},Grower ${index},IT,Z001,${city}`);
  return fileOf('kna1-cust data.csv', ['KUNNR,NAME1,LAND1,KTOKD,ORT01', ...rows]);
}

/** How many customers each city has. */
export async function citiesOf({ read }) {
  const rows = await read
    .selectFrom('customers')
    .select(({ fn }) => ['city', fn.countAll().as('count')])
    .groupBy('city')
    .execute();
  return Object.fromEntries(rows.map(({ city, count }) => [city, count]));
}

/** Holds the lock that an import holds, until the function that it gives is called. */
export function holdLock(database) {
  return new Promise((held, fail) => {
    const ended = database.write(async (tx) => {
      await takeLock(tx, database.dialect, 'masterData');
      await new Promise((letGo) => {
        const release = () => Promise.resolve(letGo()).then(() => ended);
        onTestFinished(release);
        held(release);
      });
    });
    ended.catch(fail);
  });
}

/** The names of the customers that the text index finds. */
export async function namesHolding({ read, dialect }, text) {
  const holding = await new TextIndex({ db: read, dialect }).holding('customers', [text]);
  return (await read.selectFrom('customers').select('name').where(holding).orderBy('id').execute()).map(
    ({ name }) => name,
  );
}
