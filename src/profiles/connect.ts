import type { Transport } from '../api/client.ts';
import type { HttpOptions } from '../api/http-transport.ts';
import { PlannerError } from '../domain/errors.ts';
import type { Env } from './home.ts';
import { describeTarget, type EmbeddedTarget, type Target } from './target.ts';

export interface Connection {
  send: Transport;
  close(): Promise<void>;
}

interface Options extends Pick<HttpOptions, 'onRetry'> {
  as?: string;
  env: Env;
  /** Told of background work that went wrong in an embedded workspace. */
  warn?(text: string): void;
  /** A screen must go on being drawn. Without it, `warn` is told on closing. */
  hasUi?: boolean;
}

export function connect(target: Target, options: Options): Promise<Connection> {
  const { as, env, onRetry } = options;
  if (target.kind === 'embedded') return connectEmbedded(target, options);
  if (!as) return import('./connect-service.ts').then(({ connectService }) => connectService(target, { env, onRetry }));
  throw new PlannerError(
    'usage',
    `--as works only in an embedded workspace, and ${describeTarget(target)} is a service.`,
    {
      hint: 'Sign in as that user with "planner login".',
    },
  );
}

async function connectEmbedded({ location }: EmbeddedTarget, { as, warn, hasUi }: Options): Promise<Connection> {
  const { embed } = await import('../service/embedded.ts');
  return embed(location, as, warn, hasUi);
}
