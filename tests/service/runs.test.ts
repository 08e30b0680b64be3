import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { attemptRun } from '../../src/service/runs/attempt.ts';
import { claimRun } from '../../src/service/runs/claim.ts';
import { startDispatcher } from '../../src/service/runs/dispatcher.ts';
import { openWorkspace } from '../../src/service/workspace/open.ts';
import { refusal } from '../support/company.ts';
import { onBothDatabases, postgresUrl } from '../support/databases.ts';
import { reply } from '../support/smtp.ts';
import { openSendingOutbox } from './outbox.ts';

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** A dispatcher with connections of its own, as another process would have. */
async function dispatcherOf({ location, clock }) {
  const database = await openWorkspace(location);
  const warnings = [];
  const { stop } = await startDispatcher(database, {
    warn: (text) => warnings.push(text),
    clock,
    interval: 10,
  });
  onTestFinished(() => stop().then(() => database.close()));
  return { stop, warnings };
}

/** Makes the server keep the next mail waiting. It gives, once that mail has come, the function that answers it. */
function stall(smtp) {
  return new Promise((arrived) => {
    smtp.rules.message = () => {
      smtp.rules.message = undefined;
      return new Promise((accept, refuse) => arrived((error) => (error ? refuse(error) : accept())));
    };
  });
}

onBothDatabases((dialect) => {
  test('two dispatchers and a command send each mail once', async () => {
    const outbox = await openSendingOutbox(dialect);
    const { api, smtp, queue, drain, database } = outbox;
    const dispatchers = await Promise.all([dispatcherOf(outbox), dispatcherOf(outbox)]);
    const subjects = [...'ABCDEFGH'];
    await Promise.all(subjects.map((subject) => queue({ subject })));
    await until(() => expect(smtp.inbox).not.toEqual([]));
    await drain();
    await until(async () => expect((await api.mail.page({ status: ['sent'] })).content).toHaveLength(8));
    await Promise.all(dispatchers.map(({ stop }) => stop()));

    expect(smtp.inbox.map(({ subject }) => subject).sort()).toEqual(subjects);
    expect(dispatchers.flatMap(({ warnings }) => warnings)).toEqual([]);
    if (dialect === 'sqlite') return;
    const { rows } = await sql`select current_schema() || '_queue' as name`.execute(database.read);
    const queues = await sql`select name from ${sql.id(rows[0].name, 'queue')}`.execute(database.read);
    expect(queues.rows).toContainEqual({ name: 'mail' });
  });

  test('a run that was cut off is taken up a minute later, and its first worker has no more say', async () => {
    const outbox = await openSendingOutbox(dialect);
    const { api, smtp, queue, drain, mail, pass } = outbox;
    const stalled = stall(smtp);
    await queue();
    const first = drain();
    const answer = await stalled;
    pass(0.9);
    await drain();
    expect(await mail()).toMatchObject({ status: 'sending', attempts: 1 });
    expect((await refusal(api.mail.retry({ id: 1 }))).code).toBe('conflict');

    pass(0.1);
    await dispatcherOf(outbox);
    await until(async () => expect((await mail()).status).toBe('sent'));
    answer(reply(554, 'Too late'));
    expect(await first).toEqual([]);
    expect(await mail()).toMatchObject({ status: 'sent', attempts: 2, recipients: [{ status: 'sent' }] });
    expect(smtp.inbox).toHaveLength(1);
  });

  test('a dispatcher that is stopped ends the run in hand, and takes no other', async () => {
    const outbox = await openSendingOutbox(dialect);
    const stalled = stall(outbox.smtp);
    await outbox.queue();
    await outbox.queue();
    const { stop } = await dispatcherOf(outbox);
    const answer = await stalled;
    const stopped = stop();
    answer();
    await stopped;
    expect([await outbox.mail(1), await outbox.mail(2)]).toMatchObject([{ status: 'sent' }, { status: 'waiting' }]);
  });

  test('a setting that is mended during an attempt does not leave its mail on hold', async () => {
    const { api, smtp, queue, drain, mail } = await openSendingOutbox(dialect, {
      'mail.user': 'planner',
      'mail.password': 'old',
    });
    smtp.rules.login = async ({ password }) => {
      if (password === 'new') return;
      await api.settings.set({ key: 'mail.password', value: 'new' });
      throw reply(535, 'Wrong');
    };
    await queue();
    await drain();
    await drain();
    expect((await mail()).status).toBe('sent');
  });
});

test('an attempt that must stop hangs up, and its mail is tried again', async () => {
  const { database, smtp, clock, queue } = await openSendingOutbox('sqlite');
  const stopping = new AbortController();
  void stall(smtp).then(() => stopping.abort());
  await queue();
  expect(await attemptRun(database, 1, { clock, signal: stopping.signal })).toMatchObject({ state: 'waiting' });
});

test('a run whose worker dies every time fails in the end', async () => {
  const { database, smtp, clock, queue, drain, pass } = await openSendingOutbox('sqlite');
  await queue();
  for (let attempt = 1; attempt <= 10; attempt++) await claimRun(database, 1, clock).then(() => pass(1));
  expect(await drain()).toEqual(['Mail 1 has failed. The process that worked on it was stopped.']);
  expect(smtp.inbox).toEqual([]);
});

test.skipIf(!postgresUrl)('when pg-boss cannot start, the dispatcher says so and still sends', async () => {
  const outbox = await openSendingOutbox('postgres');
  await outbox.database.write(async (tx) => {
    const { rows } = await sql`select current_schema() || '_queue' as name`.execute(tx);
    await sql`create schema ${sql.id(rows[0].name)} create table version (foreign_column text)`.execute(tx);
  });
  await outbox.queue();
  const { warnings } = await dispatcherOf(outbox);
  await until(() => expect(outbox.smtp.inbox).toHaveLength(1));
  expect(warnings).toEqual([expect.stringContaining('pg-boss cannot start')]);
});
