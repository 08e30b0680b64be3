import { rm } from 'node:fs/promises';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { type Context, Hono } from 'hono';
import { allEndpoints, type Endpoint } from '../../api/contract.ts';
import { httpStatusOf } from '../../api/http-errors.ts';
import { noticesType } from '../../api/notices.ts';
import { type Mode, modesOf, pathPrefix, pathsOf, takesBody, tokenHeader } from '../../api/route.ts';
import { PlannerError } from '../../domain/errors.ts';
import { storageError } from '../db/errors.ts';
import type { Service } from '../service.ts';
import { makeWorkFolder } from '../work-folders.ts';
import { receiveBody } from './receive-body.ts';
import { receiveFiles } from './receive-files.ts';
import { respond, respondWithError } from './respond.ts';
import type { Visit } from './visit.ts';

type Env = { Bindings: Visit };

export interface AppOptions {
  logFailure(error: unknown, visit: Visit): void;
  /** Answers `GET /metrics`, which is about this process and so no route of the service. */
  metrics?(visit: Visit): Promise<void>;
}

export async function createApp(service: Service, { logFailure, metrics }: AppOptions): Promise<Hono<Env>> {
  const app = new Hono<Env>({ strict: false });

  // Fixed paths first, so that /customers/find is not taken for /customers/{id}.
  const places = (await allEndpoints())
    .flatMap((endpoint) => pathsOf(endpoint.route).map((path) => ({ endpoint, path })))
    .sort((a, b) => a.path.split('{').length - b.path.split('{').length);
  for (const { endpoint, path } of places) {
    const { route } = endpoint;
    for (const mode of modesOf(route)) {
      const place = { route, pattern: pathPrefix(mode) + route.path };
      app.on(route.method, pathPrefix(mode) + path.replace(/\{(\w+)\}/g, ':$1'), async (exchange) => {
        exchange.env.place = place;
        await respond(exchange.env, route, mode, await call(service, endpoint, mode, exchange));
        return RESPONSE_ALREADY_SENT;
      });
    }
  }
  if (metrics) {
    app.get('/metrics', async ({ env: visit }) => {
      visit.place = { pattern: '/metrics' };
      await metrics(visit);
      return RESPONSE_ALREADY_SENT;
    });
  }

  app.notFound(({ req }) => {
    throw new PlannerError('not_found', 'Not found', {
      errorCode: 'noSuchRoute',
      hint: `There is no route ${req.method} ${req.path}.`,
    });
  });
  app.onError((thrown, { env: visit }) => {
    const error = storageError(thrown);
    if (httpStatusOf(error) >= 500) logFailure(error.cause ?? error, visit);
    respondWithError(visit, error);
    return RESPONSE_ALREADY_SENT;
  });
  return app;
}

async function call(service: Service, endpoint: Endpoint, mode: Mode, exchange: Context<Env>): Promise<unknown> {
  const { req, env: visit } = exchange;
  const { route } = endpoint;
  const { token: queryToken, ...query } = req.queries();
  const token = visit.bearer ?? visit.header(tokenHeader) ?? (route.output === 'file' ? queryToken?.[0] : undefined);
  const takesNotices = route.output !== 'file' && visit.header('accept')?.includes(noticesType);
  let folder: string | undefined;
  try {
    return await service({
      endpoint,
      mode,
      notify: takesNotices ? visit.openNotices().notify : undefined,
      credentials: { kind: 'token', token },
      origin: { address: visit.address, forwardedFor: visit.header('x-forwarded-for') },
      recipient: visit,
      async receive() {
        const fromQuery = Object.entries(query).map(([key, values]) => [key, values.length === 1 ? values[0] : values]);
        const sent = takesBody(route) ? await receiveBody(visit, route) : Object.fromEntries(fromQuery);
        if (route.upload) folder = await makeWorkFolder();
        return {
          input: { ...(route.takesQuery && Object.fromEntries(fromQuery)), ...sent, ...req.param() },
          files: folder ? await receiveFiles(visit, folder) : [],
        };
      },
    });
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}
