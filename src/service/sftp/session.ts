import { createHash } from 'node:crypto';
import { Socket } from 'node:net';
import ssh2, { type SFTPWrapper } from 'ssh2';
import type { SftpServer } from '../../domain/jobs/connections.ts';
import { interruptedMessage } from '../../domain/jobs/jobs.ts';
import { Setback } from '../runs/setback.ts';
import { connectionFailure, dropped, Refusal, silence, unreadableKey, wrongHostKey } from './failures.ts';

type Reply<Result> = (error: Error | null | undefined, result?: Result) => void;

/** One request. `doing` completes "Cannot ...". It ends in an answer, a `Refusal` or the loss of the connection. */
export type Ask = <Result = void>(
  doing: string,
  request: (sftp: SFTPWrapper, reply: Reply<Result>) => void,
) => Promise<Result>;

/** Connects for as long as `work` lasts. Nothing is sent, not even the user's name, to a host with an unknown key. */
export async function withSftp<Result>(
  server: SftpServer,
  signal: AbortSignal,
  work: (ask: Ask) => Promise<Result>,
): Promise<Result> {
  const { host, port, user, password, privateKey, passphrase } = server;
  const client = new ssh2.Client();
  // Our own socket, since ssh2 cannot destroy one that it has begun to end.
  const socket = new Socket().setNoDelay();
  const pending = new Set<(reason: Setback) => void>();
  let loss: Setback | undefined;
  const lose = (reason: Setback): void => {
    loss ??= reason;
    for (const fail of pending) fail(loss);
    socket.destroy();
  };
  const timer = setTimeout(() => pending.size > 0 && lose(silence(server)), server.timeout);
  const stop = (): void => lose(new Setback(interruptedMessage, 'lasting'));

  /** ssh2 times out only the handshake, and never answers a request that is made after the connection is lost. */
  function inTime<Value>(
    start: (done: (value: Value) => void, fail: (reason: Setback) => void) => void,
  ): Promise<Value> {
    if (loss) return Promise.reject(loss);
    timer.refresh();
    let fail: (reason: Setback) => void;
    return new Promise<Value>((resolve, reject) => {
      fail = reject;
      pending.add(fail);
      start(resolve, fail);
    }).finally(() => {
      pending.delete(fail);
      if (!loss) timer.refresh();
    });
  }

  function hostVerifier(key: Buffer): boolean {
    const fingerprint = `SHA256:${createHash('sha256').update(key).digest('base64').replace(/=$/, '')}`;
    if (server.hostKeys.includes(fingerprint)) return true;
    const parsed = ssh2.utils.parseKey(key);
    lose(wrongHostKey(server, parsed instanceof Error ? 'unknown' : parsed.type, fingerprint));
    return false;
  }

  client.on('error', (error) => lose(connectionFailure(server, error)));
  client.on('close', () => lose(dropped(server)));
  client.on('keyboard-interactive', (_name, _help, _language, prompts, answer) =>
    answer(prompts.map(() => password ?? '')),
  );
  signal.addEventListener('abort', stop);
  if (signal.aborted) stop();
  try {
    await inTime<void>((done) => {
      const signIn = { username: user, password, privateKey, passphrase, tryKeyboard: password !== undefined };
      try {
        client
          .once('ready', done)
          .connect({ sock: socket.connect(port, host), ...signIn, hostVerifier, readyTimeout: 0 });
      } catch (error) {
        lose(unreadableKey(server, (error as Error).message));
      }
    });
    const sftp = await inTime<SFTPWrapper>((done) =>
      client.sftp((error, opened) => (error ? lose(connectionFailure(server, error)) : done(opened))),
    );
    sftp.on('error', (error: Error) => lose(connectionFailure(server, error)));
    sftp.on('end', () => lose(dropped(server)));
    return await work((doing, request) =>
      inTime((done, fail) =>
        request(sftp, (error, result) => {
          if (!error) done(result as NonNullable<typeof result>);
          else if ('code' in error && typeof error.code === 'number') fail(new Refusal(server, doing, error));
          else lose(dropped(server));
        }),
      ),
    );
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
    if (!loss) client.end();
    socket.on('error', () => undefined).destroySoon();
  }
}
