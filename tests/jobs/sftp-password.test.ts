import { createHash, generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import ssh2 from 'ssh2';
import { expect, onTestFinished, test } from 'vitest';
import { upload } from '../../src/service/sftp/files.ts';
import { withSftp } from '../../src/service/sftp/session.ts';
import { refusal } from '../support/company.ts';

// OpenSSH's server takes a password only from a system account, and always has its own rename. This one has neither.

function serveFiles(sftp, files) {
  const answer = (event, change) => sftp.on(event, (id, ...values) => sftp.status(id, change(...values) ? 0 : 4));
  sftp.on('OPEN', (id, path) => files.set(path, '') && sftp.handle(id, Buffer.from(path)));
  answer('WRITE', (handle, _at, bytes) => files.set(String(handle), files.get(String(handle)) + bytes));
  answer('CLOSE', () => true);
  answer('REMOVE', (path) => files.delete(path));
  answer('RENAME', (from, to) => !files.has(to) && files.set(to, files.get(from)).delete(from));
}

test.each(['password', 'keyboard-interactive'])(
  'a server that wants a %s gets it, once its key is known',
  async (method) => {
    const files = new Map([['a.pdf', 'old']]);
    const signIns = [];
    const key = generateKeyPairSync('ec', { namedCurve: 'prime256v1' }).privateKey.export({
      type: 'sec1',
      format: 'pem',
    });
    const server = new ssh2.Server({ hostKeys: [key] }, (client) => {
      client.on('error', () => undefined).setNoDelay(true);
      client.on('authentication', (attempt) => {
        signIns.push(attempt.method);
        const judge = (password) => (password === 'right' ? attempt.accept() : attempt.reject([method]));
        if (attempt.method !== method) attempt.reject([method]);
        else if (method === 'password') judge(attempt.password);
        else attempt.prompt('Password:', ([password]) => judge(password));
      });
      client.on('session', (accept) => accept().on('sftp', (open) => serveFiles(open(), files)));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());

    const digest = createHash('sha256').update(ssh2.utils.parseKey(key).getPublicSSH()).digest('base64');
    const known = { prefix: 'afic', host: '127.0.0.1', port: server.address().port, user: 'ana', timeout: 30_000 };
    const send = (password, hostKeys = [`SHA256:${digest.slice(0, 43)}`]) =>
      withSftp({ ...known, password, hostKeys }, new AbortController().signal, (ask) =>
        upload(ask, 'a.pdf', Buffer.from('new')),
      );

    expect((await refusal(send('right', []))).message).toContain('is not known yet');
    expect(signIns).toEqual([]);
    expect((await refusal(send('wrong'))).message).toContain('refused the sign-in of ana');
    await send('right');
    expect([...files]).toEqual([['a.pdf', 'new']]);
  },
);
