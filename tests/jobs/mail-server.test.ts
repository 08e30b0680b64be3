import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { extracts, openJobs } from './support.ts';

const { PLANNER_TEST_SMTP_PORT: port, PLANNER_TEST_SMTP_MAILDIR: maildir } = process.env;

test.skipIf(!port)("a job's report waits in the outbox, and reaches aiosmtpd once that is set up", async () => {
  const { api, planner, set, deliver, pass } = await openJobs();
  deliver(extracts.kna1);
  await planner('jobs run sold-to');
  pass(61);
  expect(await api.jobs.troubles()).toMatchObject([{ kind: 'waitingMail', severity: 'warning' }]);

  const sender = `${randomUUID()}@example.com`;
  await set({ 'mail.port': port, 'mail.security': 'none', 'mail.sender': sender });
  await planner('settings set mail.host 127.0.0.1');
  const stored = readdirSync(join(maildir, 'new')).map((name) => readFileSync(join(maildir, 'new', name), 'utf8'));
  const mails = await Promise.all(stored.filter((text) => text.includes(sender)).map((text) => simpleParser(text)));
  expect(mails.map(({ subject, headers }) => [subject, headers.get('x-rcptto')])).toEqual([
    ['Import 1 of customers has finished', 'admin@example.com'],
  ]);
  expect(await api.jobs.troubles()).toEqual([]);
});
