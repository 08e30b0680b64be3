import { sql } from 'kysely';
import { daysAfter } from '../../../domain/days.ts';
import { retention } from '../../../domain/exports/history.ts';
import type { Writer } from '../../db/database.ts';
import { takeLock } from '../../db/lock.ts';
import type { Row } from '../../db/tables.ts';
import type { FileContext } from '../../handlers.ts';

type Stored = Row<'generatedFiles'>;
export type Description = Pick<Stored, 'type' | 'name' | 'contentType' | 'subject' | 'count'>;
export type Standing = Pick<Stored, 'status'> & Partial<Pick<Stored, 'error' | 'size' | 'content'>>;

/** An entry that is not renewed for this long reads as failed. It is no run: nobody could take a download over. */
export const lease = 30_000;

/**
 * Gives the function that writes how one file stands. An import may hold the database, or its disk may be full, and
 * the file must come all the same. So the function never fails, and it returns early when another write is in its way.
 * A write that had to wait stores the newest standing.
 */
export function historyEntry(file: Description, context: FileContext): (standing: Standing) => Promise<void> {
  const { caller, now, clock, dialect, writeHistory } = context;
  const made = { ...file, at: now.toISOString(), userId: caller.id, username: caller.username };
  let id: number | undefined;
  let unwritten: Standing | undefined;
  let writing = Promise.resolve();
  let stopWaiting = (): void => undefined;
  const write = (standing: () => Standing): Promise<number> =>
    writeHistory(
      (tx) => store(tx, standing()),
      () => stopWaiting(),
    );

  async function store(tx: Writer, standing: Standing): Promise<number> {
    const isOpen = standing.status === 'requested' || standing.status === 'processing';
    const values = {
      ...standing,
      aliveUntil: isOpen ? new Date(clock().getTime() + lease).toISOString() : null,
      keptUntil: standing.content ? daysAfter(now, retention.fileDays).toISOString() : null,
    };
    if (!isOpen) await takeLock(tx, dialect, 'generatedFiles');
    const query =
      id === undefined
        ? tx
            .insertInto('generatedFiles')
            .values({ ...made, ...values })
            .returning('id')
        : tx.updateTable('generatedFiles').set(values).where('id', '=', id).returning('id');
    const saved = await query.executeTakeFirstOrThrow();
    if (!isOpen) await forgetOld(tx, now);
    return saved.id;
  }

  async function flush(): Promise<void> {
    let taken: Standing | undefined;
    const take = (): Standing => {
      taken ??= unwritten;
      if (unwritten === taken) unwritten = undefined;
      return taken as Standing;
    };
    try {
      id = await write(take);
    } catch {
      // There may be room for the entry where there was none for the copy.
      const { content, ...bare } = take();
      if (content) id = await write(() => bare).catch(() => id);
    }
  }

  return (standing) => {
    if (!unwritten) writing = writing.then(flush);
    unwritten = standing;
    return new Promise((resolve) => {
      stopWaiting = resolve;
      void writing.then(resolve);
    });
  };
}

async function forgetOld(tx: Writer, now: Date): Promise<void> {
  await tx.deleteFrom('generatedFiles').where('at', '<', daysAfter(now, -retention.entryDays).toISOString()).execute();
  const copies = tx
    .selectFrom('generatedFiles')
    .select(['id', 'keptUntil', sql<number>`sum(size) over (order by "keptUntil" desc, id desc)`.as('total')])
    .where('keptUntil', 'is not', null);
  const surplus = tx
    .selectFrom(copies.as('copies'))
    .select('id')
    .where((copy) => copy('keptUntil', '<=', now.toISOString()).or('total', '>', retention.totalBytes));
  await tx.updateTable('generatedFiles').set({ keptUntil: null, content: null }).where('id', 'in', surplus).execute();
}
