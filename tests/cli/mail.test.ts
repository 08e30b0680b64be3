import { expect, test, vi } from 'vitest';
import { delivered } from '../../src/commands/mail/follow.ts';
import { PlannerError } from '../../src/domain/errors.ts';
import { queueMail } from '../../src/service/mail/outbox.ts';
import { drainRuns } from '../../src/service/runs/drain.ts';
import { openCompanyCli } from '../support/cli.ts';
import { openSmtp, reply } from '../support/smtp.ts';

async function withServer() {
  const [company, smtp] = [await openCompanyCli(), await openSmtp()];
  await smtp.serveFor(company.api);
  return { ...company, smtp };
}

test('with no service, the command that causes a mail sends it, or says why it stays', async () => {
  const { planner, api } = await openCompanyCli();
  const smtp = await openSmtp();
  await api.auth.requestReset({ username: 'ana@example.com' });
  expect(await planner('settings set mail.security none')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Mail 1 is on hold. No mail server is set.'),
  });
  expect((await planner('mail test ana@example.com')).stderr).toContain('planner settings set mail.host');
  await planner(`settings set mail.port ${smtp.port}`);
  await planner('settings set mail.sender planner@example.com');
  await planner('settings set mail.host localhost');

  const [code] = /\w{5}(-\w{5}){3}/.exec(smtp.inbox[0].text);
  const { stdout } = await planner('mail show 1', { columns: 120 });
  expect(stdout).toContain('[hidden]');
  expect(stdout).not.toContain(code);
  expect((await planner('mail list --json')).json).toMatchObject([{ id: 1, status: 'sent' }]);
});

test('neither a read nor a dry run sends what is due', async () => {
  const { planner, api, smtp } = await withServer();
  await api.mail.test({ to: 'ana@example.com' });
  for (const line of ['mail list', 'mail test jo@example.com --dry-run', 'mail retry 1 --dry-run']) {
    expect((await planner(line)).code).toBe(0);
  }
  expect(smtp.inbox).toEqual([]);
});

test("mail test fails with the server's words, made harmless, and mail retry sends that mail", async () => {
  const { planner, smtp } = await withServer();
  smtp.rules.recipient = () => Promise.reject(reply(550, 'Relaying \x1b[2Jdenied'));
  const refused = await planner('mail test ana@example.com');
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('550 Relaying') });
  expect(refused.stderr).not.toContain('\x1b');
  smtp.rules.recipient = undefined;
  expect(await planner('mail retry 1 --json')).toMatchObject({ code: 0, json: { status: 'sent' } });
  expect(smtp.inbox).toHaveLength(1);
});

test('a mail is followed across a restart of the service', async () => {
  const { api, database } = await withServer();
  const queued = await api.mail.test({ to: 'ana@example.com' });
  await drainRuns(database);
  const get = vi.fn(api.mail.get).mockRejectedValueOnce(new PlannerError('unreachable', 'It is restarting.'));
  const context = { api: { mail: { get } }, print: { progress: (_, work) => work() } };
  expect(await delivered(queued, context)).toMatchObject({ status: 'sent' });
});

test('when the server is down, mail test tries its own mail and not the backlog', async () => {
  const { planner, database, smtp } = await withServer();
  await smtp.close();
  const letter = { to: ['ana@example.com'], subject: 'Old', text: '' };
  await database.write((tx) => queueMail(tx, letter, new Date(Date.now() - 1000)));
  expect((await planner('mail test jo@example.com')).stderr).toContain('Mail 2 was not sent. No mail got through');
  expect((await planner('mail list --json')).json).toMatchObject([{ attempts: 1 }, { attempts: 0 }]);
});

test('a secret is never an argument and never printed', async () => {
  const { planner } = await openCompanyCli();
  const refused = [
    await planner('settings set mail.password hunter-2'),
    await planner('settings set mail.password=hunter-2'),
    await planner('settings set mail.password hunter 2'),
    await planner('settings set mail.password two hunter-2'),
    await planner('settings set mail.password'),
  ];
  expect(refused.map(({ code }) => code)).toEqual([2, 2, 2, 2, 2]);
  const stdin = 'hunter-2\n';
  const others = [
    await planner('settings set mail.password --value-stdin --debug --json', { stdin }),
    await planner('settings set mail.password --value-stdin --debug --dry-run', { stdin }),
    await planner('settings set mail.pasword --value-stdin --debug', { stdin }),
    await planner('settings list --json'),
    await planner('settings history', { columns: 120 }),
    await planner('settings list'),
  ];
  for (const { stdout, stderr } of [...refused, ...others]) expect(stdout + stderr).not.toContain('hunter');
  expect(others.at(-1).stdout).toMatch(/mail\.password\s+\[hidden\]/);
});
