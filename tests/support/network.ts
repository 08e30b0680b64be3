import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './databases.ts';

/** A server on loopback, closed when the test ends. With `tls`, which holds a `key` and a `cert`, it speaks HTTPS. */
export async function openServer(answer, tls = undefined) {
  const server = (tls ? createTlsServer(tls, answer) : createServer(answer)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  const { port } = server.address();
  return { server, port, close, url: `http${tls ? 's' : ''}://127.0.0.1:${port}` };
}

/** Passes a request on to `url`, as a reverse proxy does. */
export function relay(url, asked, response) {
  const onward = request(url, { method: asked.method, headers: asked.headers, agent: false }, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
  );
  asked.pipe(onward).on('error', () => response.writeHead(502).end());
}

/** A company's own certificate authority. `issue` makes a server's key and certificate; `days: -1` an expired one. */
export function openAuthority() {
  const cwd = scratchFolder();
  const openssl = (words) => execFileSync('openssl', words.split(' '), { cwd, stdio: 'pipe', encoding: 'utf8' });
  const newKey = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes';
  openssl(`req -x509 ${newKey} -keyout ca.key -out ca.pem -subj /CN=Test-authority -days 400`);
  openssl(`req ${newKey} -keyout server.key -out server.csr -subj /CN=Test-server`);
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  // Only `openssl ca` takes a period in the past in every version of OpenSSL.
  const settings = 'database=issued\nserial=serial\ndefault_md=sha256\npolicy=any';
  writeFileSync(join(cwd, 'ca.cnf'), `[ca]\ndefault_ca=own\n[own]\n${settings}\n[any]\ncommonName=supplied\n`);
  writeFileSync(join(cwd, 'serial'), '01\n');
  const inDays = (days) => `${new Date(Date.now() + days * 86_400_000).toISOString().replace(/\D/g, '').slice(2, 14)}Z`;

  function issue({ names = 'IP:127.0.0.1,DNS:planner.test', days = 90 } = {}) {
    writeFileSync(join(cwd, 'names'), `subjectAltName=${names}`);
    writeFileSync(join(cwd, 'issued'), '');
    const period = `-startdate ${inDays(-2)} -enddate ${inDays(days)}`;
    const cert = openssl(
      `ca -batch -notext -config ca.cnf -in server.csr -cert ca.pem -keyfile ca.key -outdir . ${period} -extfile names`,
    );
    return { key: read('server.key'), cert };
  }
  return { ca: read('ca.pem'), caFile: join(cwd, 'ca.pem'), issue };
}

/**
 * A forward proxy that tunnels and relays. Whichever host it is asked for, it goes to that port of 127.0.0.1. With
 * `login` it wants that `user:password`, and with `refusal` it answers that status. `asked` holds what it was asked.
 */
export async function openProxy({ login = undefined, refusal = undefined } = {}) {
  const asked = [];
  function statusFor({ method, url, headers }) {
    asked.push({ method, url, headers });
    const isKnown = !login || headers['proxy-authorization'] === `Basic ${btoa(login)}`;
    return isKnown ? refusal : 407;
  }
  const proxy = await openServer((incoming, response) => {
    const status = statusFor(incoming);
    if (status) response.writeHead(status).end();
    else relay(Object.assign(new URL(incoming.url), { hostname: '127.0.0.1' }), incoming, response);
  });
  proxy.server.on('connect', (incoming, socket) => {
    onTestFinished(() => void socket.destroy());
    const status = statusFor(incoming);
    socket.on('error', () => undefined);
    if (status) return socket.end(`HTTP/1.1 ${status} No\r\n\r\n`);
    const onward = connect(Number(incoming.url.split(':').at(-1)), '127.0.0.1', () => {
      socket.write('HTTP/1.1 200 Connected\r\n\r\n');
      socket.pipe(onward).pipe(socket);
    });
    onward.on('error', () => socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n'));
    socket.on('close', () => onward.destroy());
  });
  return { ...proxy, asked };
}
