import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { inProcessTransport } from '../../src/service/in-process.ts';
import { attemptRun } from '../../src/service/runs/attempt.ts';
import { RunBoard } from '../../src/service/runs/board.ts';
import { dueRuns } from '../../src/service/runs/due.ts';
import { createService } from '../../src/service/service.ts';
import { openCompanyCli } from '../support/cli.ts';
import { scratchFolder } from '../support/databases.ts';

export const sftpPort = Number(process.env.PLANNER_TEST_SFTP_PORT);
const keys = process.env.PLANNER_TEST_SFTP_KEYS;

export const fingerprintOf = (name) =>
  execFileSync('ssh-keygen', ['-lf', join(keys, `${name}.pub`)], { encoding: 'utf8' }).split(' ')[1];

/** The settings that reach OpenSSH's server. */
export const sftpSettings = (prefix) => ({
  [`${prefix}.host`]: '127.0.0.1',
  [`${prefix}.port`]: sftpPort,
  [`${prefix}.user`]: userInfo().username,
  [`${prefix}.privateKey`]: readFileSync(join(keys, 'user_key'), 'utf8'),
  [`${prefix}.hostKey`]: fingerprintOf('host_key'),
});

export const extracts = {
  kna1: ['kna1-cust data.csv', 'KUNNR,NAME1,LAND1,KTOKD,ADRNR\n500001,Frutta Nuova,IT,Z001,71\n'],
  knvv: ['knvv-plant.csv', 'KUNNR,VWERK\n500001,4101\n'],
  adrc: ['adrc-search term2.csv', 'ADDRNUMBER,SORT2\n71,IT-NUOVA\n'],
  contracts: ['season pass contracts.csv', 'VBELN,KUNNR\n40000052,500001\n'],
};

/**
 * The test company with an empty inbox. `api` and `planner` do the work themselves, as an embedded workspace does.
 * `served` only queues it, as a service does, and `work` is then the dispatcher, on a clock that `pass` moves on.
 */
export async function openJobs(dialect = 'sqlite') {
  let ahead = 0;
  const clock = () => new Date(Date.now() + ahead);
  const company = await openCompanyCli({ dialect, clock });
  const { api, database } = company;
  const inbox = scratchFolder();
  async function set(settings) {
    for (const [key, value] of Object.entries(settings)) await api.settings.set({ key, value });
  }
  await set({ 'inbox.folder': inbox, 'inbox.settleSeconds': 0 });
  const service = createService(database, { clock, board: new RunBoard() });
  return {
    ...company,
    inbox,
    clock,
    set,
    served: createApi(inProcessTransport(service, { kind: 'owner' })),
    deliver(...files) {
      for (const [name, content] of files) writeFileSync(join(inbox, name), content);
    },
    pass(minutes) {
      ahead += minutes * 60_000;
    },
    async work(kind, options = {}) {
      const due = await dueRuns(database.read, kind, clock(), 'leastTried');
      for (const id of due) await attemptRun(database, id, { clock, ...options });
    },
  };
}

/** A wire to OpenSSH's server. Once a connection has carried `after` bytes, `fault` is called in place of passing them on. */
export async function openWire() {
  const wire = { after: Infinity, fault: (_client) => undefined };
  const server = createServer({ noDelay: true }, (client) => {
    const sshd = connect({ port: sftpPort, host: '127.0.0.1', noDelay: true });
    let carried = 0;
    for (const [from, to] of [
      [client, sshd],
      [sshd, client],
    ]) {
      from.on('error', () => undefined).on('close', () => to.end());
      from.on('data', (chunk) => {
        carried += chunk.length;
        if (carried > wire.after) wire.fault(client);
        else to.write(chunk);
      });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => void server.close();
  onTestFinished(close);
  return Object.assign(wire, { port: server.address().port, close });
}
