import { PlannerError } from '../domain/errors.ts';
import { isObject } from '../domain/fields.ts';
import type { Request, Transport } from './client.ts';
import type { HttpTransport } from './http-transport.ts';
import { pageByPage } from './page-by-page.ts';
import { requestFor } from './request-for.ts';

/** Only planner's own service says `plannerApi`. Any other is taken to have the specification's routes, and no more. */
export function isOwnService(info: unknown): boolean {
  return isObject(info) && typeof info.plannerApi === 'number';
}

export function unsupported(url: string, { route, mode }: Request): PlannerError {
  const message =
    mode === 'dry-run'
      ? `The service at ${url} has no dry run, so nothing was tried and nothing was changed.`
      : `The service at ${url} lacks what planner needs to ${route.summary}.`;
  return new PlannerError('failed', message, {
    errorCode: 'unsupported',
    hint: 'That takes a "planner serve" of this version. With only the specification\'s routes, you can sign in, and list, show, cancel and reopen orders.',
  });
}

/**
 * A service of either kind. It is asked which before anything else is sent: one that is not ours would pass over the
 * keys that it does not know, and so list the wrong orders or save the wrong values.
 */
export function remoteTransport(http: HttpTransport, url: string): Transport {
  let choosing: Promise<Transport> | undefined;

  async function own(request: Request): Promise<unknown> {
    try {
      return await http.send(request);
    } catch (error) {
      if (!(error instanceof PlannerError) || error.errorCode !== 'noSuchRoute') throw error;
      if (request.mode !== 'stream') throw unsupported(url, request);
      const read = (paging: object): Promise<unknown> =>
        own({ ...request, mode: 'call', input: { ...(request.input as object), ...paging } });
      return pageByPage(read as Parameters<typeof pageByPage>[0]);
    }
  }

  async function choose(): Promise<Transport> {
    const { json: info } = await http.ask(await requestFor('info', 'get')).catch((error: PlannerError) => {
      if (error.code === 'unreachable') throw error;
      return { json: undefined };
    });
    return isOwnService(info) ? own : (await import('./spec-service/transport.ts')).specTransport(http, url, info);
  }

  return async (request) => {
    choosing ??= choose();
    const send = await choosing.catch((error: unknown) => {
      choosing = undefined;
      throw error;
    });
    return send(request);
  };
}
