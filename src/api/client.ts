import type * as z from 'zod';
import { type Endpoint, endpointOf, type Feature, features, type RoutesOf } from './contract.ts';
import type { Notify } from './notices.ts';
import type { Mode, OutputOf, Route, Upload } from './route.ts';

export interface CallOptions {
  files?: Upload[];
  /** Only this call is a dry run. */
  dryRun?: boolean;
  notify?: Notify;
}

export interface Request extends Endpoint {
  files?: Upload[];
  notify?: Notify;
  mode: Mode;
  input: unknown;
}

/** Carries a request to a service. In the mode `stream` it answers an async iterable of batches of rows. */
export type Transport = (request: Request) => Promise<unknown>;

type InputOf<R extends Route> = z.input<R['input']>;
type Arguments<R extends Route> =
  Record<string, never> extends InputOf<R>
    ? [input?: InputOf<R>, options?: CallOptions]
    : [input: InputOf<R>, options?: CallOptions];

type Call<R extends Route> = ((...args: Arguments<R>) => Promise<OutputOf<R>>) &
  (OutputOf<R> extends { content: infer Rows }
    ? {
        /** Every matching row exactly once, in batches, however the records change meanwhile. */
        all(input: InputOf<R>): AsyncIterable<Rows>;
      }
    : unknown);

/** One method a route: `api.orders.get({ id })`. A refusal is thrown as a `PlannerError`. */
export type Api = {
  readonly [F in Feature]: {
    readonly [Name in keyof RoutesOf<F>]: RoutesOf<F>[Name] extends Route ? Call<RoutesOf<F>[Name]> : never;
  };
};

/** With `dryRun`, every write goes to its dry-run twin. */
export function createApi(transport: Transport, { dryRun = false } = {}): Api {
  async function send(
    feature: Feature,
    name: string,
    { dryRun: onlyThis, ...request }: CallOptions & { input: unknown; mode?: Mode },
  ): Promise<unknown> {
    const endpoint = await endpointOf(feature, name);
    const mode = (dryRun || onlyThis) && endpoint.route.effect === 'write' ? 'dry-run' : 'call';
    return transport({ ...endpoint, mode, ...request });
  }

  const method = (feature: Feature, name: string): unknown =>
    Object.assign((input: unknown = {}, options: CallOptions = {}) => send(feature, name, { ...options, input }), {
      async *all(input: unknown): AsyncIterable<unknown> {
        yield* (await send(feature, name, { input, mode: 'stream' })) as AsyncIterable<unknown>;
      },
    });

  // A proxy, because a feature's route names are not known until it is loaded.
  const methodsOf = (feature: Feature): object =>
    new Proxy(
      {},
      { get: (_, name) => (typeof name === 'string' && name !== 'then' ? method(feature, name) : undefined) },
    );

  return Object.fromEntries(features.map((feature) => [feature, methodsOf(feature)])) as Api;
}
