import { Client } from 'undici';

/** Reads the answer and drops it, so that the client takes as little of the machine as it can. */
function send(connection, request) {
  return new Promise((resolve, reject) => {
    let status;
    let refusal = '';
    connection.dispatch(request, {
      onRequestStart() {},
      onResponseStart(_, statusCode) {
        status = statusCode;
      },
      onResponseData(_, chunk) {
        if (status !== 200) refusal += chunk;
      },
      onResponseEnd: () =>
        status === 200 ? resolve() : reject(new Error(`${request.method} ${request.path}: ${status} ${refusal}`)),
      onResponseError: (_, error) => reject(error),
    });
  });
}

/**
 * The milliseconds that `count` requests take, when each client sends its next as soon as it has an answer. The
 * requests are made by `makers` in turn. Any answer but 200 ends the benchmark.
 */
export async function load(url, clients, makers, count) {
  let sent = 0;
  const began = performance.now();
  await Promise.all(
    clients.map(async (client) => {
      const connection = new Client(url);
      const headers = { authorization: `Bearer ${client.token}`, 'content-type': 'application/json' };
      try {
        while (sent < count) {
          const turn = sent++;
          const order = client.orders[(turn * 7919) % client.orders.length];
          await send(connection, { ...makers[turn % makers.length](order, client, began + turn), headers });
        }
      } finally {
        await connection.close();
      }
    }),
  );
  return performance.now() - began;
}

/** Each maker as often as its share says, spread evenly. */
export function deal(mix) {
  const makers = Object.values(mix).flatMap(([share, make]) => Array(share).fill(make));
  return makers.map((_, index) => makers[(index * 37) % makers.length]);
}
