import { TooManyRequests } from '../../domain/access/sign-in.ts';
import type { Reader, Writer } from '../db/database.ts';
import { hashOf } from './tokens.ts';

/** A count that starts again some minutes after it began. It is kept in the database, for every instance to share. */
export interface Tally {
  /** What it counts, to complete "Too many ...". */
  what: string;
  /** An address, or what was typed as an email. That may be a password, so only its hash is kept. */
  of: string;
  most: number;
  minutes: number;
}

const keyOf = ({ what, of }: Tally): string => hashOf(`${what}\n${of}`);

/** When it starts again, if it has reached its limit. */
export async function fullUntil(db: Reader, tally: Tally, now: Date): Promise<Date | undefined> {
  const row = await db
    .selectFrom('tallies')
    .select('endsAt')
    .where('key', '=', keyOf(tally))
    .where('endsAt', '>', now.toISOString())
    .where('count', '>=', tally.most)
    .executeTakeFirst();
  return row && new Date(row.endsAt);
}

export async function refuseIfFull(db: Reader, tally: Tally, now: Date): Promise<void> {
  const until = await fullUntil(db, tally, now);
  if (until) throw new TooManyRequests(tally.what, Math.ceil((until.getTime() - now.getTime()) / 1000));
}

/** Answers the new count. */
export async function addTo(tx: Writer, tally: Tally, now: Date, count = 1): Promise<number> {
  await tx.deleteFrom('tallies').where('endsAt', '<=', now.toISOString()).execute();
  const row = await tx
    .insertInto('tallies')
    .values({ key: keyOf(tally), count, endsAt: new Date(now.getTime() + tally.minutes * 60_000).toISOString() })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((old) => ({ count: old('tallies.count', '+', count) })),
    )
    .returning('count')
    .executeTakeFirstOrThrow();
  return row.count;
}
