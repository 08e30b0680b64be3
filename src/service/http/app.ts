import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { allEndpoints, type Endpoint } from '../../api/contract.ts';
import { bodyOf, httpStatusOf } from '../../api/http-errors.ts';
import { type Notify, noticesType } from '../../api/notices.ts';
import {
  countHeader,
  type Download,
  type Mode,
  modesOf,
  pathPrefix,
  pathsOf,
  type Route,
  takesBody,
  tokenHeader,
} from '../../api/route.ts';
import { TooManyRequests } from '../../domain/access/sign-in.ts';
import { asPlannerError, PlannerError } from '../../domain/errors.ts';
import { isObject } from '../../domain/fields.ts';
import type { Service } from '../service.ts';
import { NoticeStream } from './notice-stream.ts';
import { receiveBody, receiveFiles } from './receive.ts';

type Env = { Bindings: HttpBindings; Variables: { route?: Route; notices?: NoticeStream } };
type Exchange = Context<Env>;

export type FailureLog = (error: unknown, request: string) => void;

export async function createApp(service: Service, logFailure: FailureLog): Promise<Hono<Env>> {
  const app = new Hono<Env>({ strict: false });
  const log = (error: unknown, { req }: Exchange): void => logFailure(error, `${req.method} ${req.path}`);

  // Fixed paths first, so that /customers/find is not taken for /customers/{id}.
  const places = (await allEndpoints())
    .flatMap((endpoint) => pathsOf(endpoint.route).map((path) => ({ endpoint, path })))
    .sort((a, b) => a.path.split('{').length - b.path.split('{').length);
  for (const { endpoint, path } of places) {
    const { route } = endpoint;
    for (const mode of modesOf(route)) {
      app.on(route.method, pathPrefix(mode) + path.replace(/\{(\w+)\}/g, ':$1'), async (exchange) => {
        exchange.set('route', route);
        const { outgoing } = exchange.env;
        const takesNotices = route.output !== 'file' && exchange.req.header('accept')?.includes(noticesType);
        const notices = takesNotices ? new NoticeStream(outgoing) : undefined;
        exchange.set('notices', notices);
        const result = await call(service, endpoint, mode, exchange, notices?.notify);
        if (notices?.hasBegun) {
          notices.end(200, result);
          return RESPONSE_ALREADY_SENT;
        }
        return respond(exchange, route, mode, result).catch((error: unknown) => {
          // Its status is already sent, so all that is left is to cut the answer short, as `pipeline` has.
          if (!outgoing.headersSent) throw error;
          if (!exchange.env.incoming.destroyed) log(error, exchange);
          return RESPONSE_ALREADY_SENT;
        });
      });
    }
  }

  app.notFound(({ req }) => {
    throw new PlannerError('not_found', 'Not found', {
      errorCode: 'noSuchRoute',
      hint: `There is no route ${req.method} ${req.path}.`,
    });
  });
  app.onError((thrown, exchange) => {
    let error = asPlannerError(thrown);
    if (httpStatusOf(error) >= 500) log(error.cause ?? error, exchange);
    // A failure that nobody put into words may quote SQL or paths.
    if (error.code === 'failed' && !error.hint) {
      error = new PlannerError('failed', 'An unexpected error occurs on server, please logout and retry.');
    }
    if (error instanceof TooManyRequests) exchange.header('retry-after', String(error.retryAfterSeconds));
    const general = exchange.get('route')?.generalError && { generalErrorMessage: error.message };
    const body = { ...bodyOf(error), ...general };
    const notices = exchange.get('notices');
    if (!notices?.hasBegun) return exchange.json(body, httpStatusOf(error) as ContentfulStatusCode);
    notices.end(httpStatusOf(error), body);
    return RESPONSE_ALREADY_SENT;
  });
  return app;
}

async function call(
  service: Service,
  endpoint: Endpoint,
  mode: Mode,
  { req, env }: Exchange,
  notify?: Notify,
): Promise<unknown> {
  const { route } = endpoint;
  const { token: queryToken, ...query } = req.queries();
  const bearer = /^bearer +(.+)$/i.exec(req.header('authorization') ?? '')?.[1];
  const token = bearer ?? req.header(tokenHeader) ?? (route.output === 'file' ? queryToken?.[0] : undefined);
  let folder: string | undefined;
  try {
    return await service({
      endpoint,
      mode,
      notify,
      credentials: { kind: 'token', token },
      origin: { address: env.incoming.socket.remoteAddress, forwardedFor: req.header('x-forwarded-for') },
      async receive() {
        const fromQuery = Object.entries(query).map(([key, values]) => [key, values.length === 1 ? values[0] : values]);
        const sent = takesBody(route) ? await receiveBody(env.incoming, route.listKey) : Object.fromEntries(fromQuery);
        if (route.upload) folder = await mkdtemp(join(tmpdir(), 'planner-upload-'));
        return { input: { ...sent, ...req.param() }, files: folder ? await receiveFiles(env.incoming, folder) : [] };
      },
    });
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}

async function respond(exchange: Exchange, route: Route, mode: Mode, result: unknown): Promise<Response> {
  const { outgoing } = exchange.env;
  if (mode === 'stream') {
    await pipeline(
      await lines(result as AsyncIterable<unknown[]>),
      outgoing.setHeader('content-type', 'application/x-ndjson'),
    );
  } else if (route.output === 'file') {
    const { name, contentType, count, body } = result as Download;
    outgoing.writeHead(200, {
      'content-type': contentType,
      'content-disposition': `attachment; filename="${name}"`,
      [countHeader]: count,
    });
    // On Node 24, `pipeline` leaves a stream open when its client has already gone. An iterator it always ends.
    await pipeline(body[Symbol.asyncIterator]() as AsyncIterableIterator<Uint8Array>, outgoing);
  } else {
    const token = route.effect !== 'read' && mode === 'call' && sessionTokenOf(result);
    return exchange.json(result, 200, { 'cache-control': 'no-store', ...(token && { [tokenHeader]: token }) });
  }
  return RESPONSE_ALREADY_SENT;
}

/** A session's token comes with its account. A new named token does not, and must not replace the caller's own. */
function sessionTokenOf(result: unknown): string | undefined {
  return isObject(result) && 'username' in result && typeof result.token === 'string' ? result.token : undefined;
}

/** One batch a line, then an empty batch. The first is read before anything is sent, so a refusal keeps its status. */
async function lines(batches: AsyncIterable<unknown[]>): Promise<AsyncIterable<string>> {
  const iterator = batches[Symbol.asyncIterator]();
  const first = await iterator.next();
  return (async function* () {
    try {
      for (let next = first; !next.done; next = await iterator.next()) yield `${JSON.stringify(next.value)}\n`;
      yield '[]\n';
    } finally {
      await iterator.return?.();
    }
  })();
}
