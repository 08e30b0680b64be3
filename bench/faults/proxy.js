import { once } from 'node:events';
import { Agent, createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * A load balancer that repeats nothing. It gives requests to `urls` in turn, and hangs up on the client when an
 * instance does. While `cutting` is set, it cuts every third write: once it is `sent`, or once it is `answered`.
 */
export async function startProxy(urls, atEnd) {
  const agent = new Agent({ keepAlive: true, timeout: 1000 });
  const proxy = { urls, cutting: undefined };
  let requests = 0;
  let writes = 0;

  const server = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const hangUp = () => outgoing.destroy();
    const body = await buffer(incoming).catch(hangUp);
    if (outgoing.destroyed) return;
    const cut = method !== 'GET' && ++writes % 3 === 0 ? proxy.cutting : undefined;
    const instance = proxy.urls[requests++ % proxy.urls.length];
    const passed = request(instance + url, { method, headers, agent }, async (answer) => {
      const content = await buffer(answer).catch(hangUp);
      if (cut || outgoing.destroyed) hangUp();
      else outgoing.writeHead(answer.statusCode, answer.headers).end(content);
    });
    passed.on('error', hangUp).end(body, () => cut === 'sent' && passed.destroy());
  }).listen(0, '127.0.0.1');
  server.keepAliveTimeout = 0;
  await once(server, 'listening');
  atEnd(() => server.close().closeAllConnections());
  return Object.assign(proxy, { url: `http://127.0.0.1:${server.address().port}` });
}
