import { type Api, createApi } from '../api/client.ts';
import { orderByNumber } from '../api/lookups.ts';
import type { Order } from '../api/order.ts';
import { type FieldError, PlannerError } from '../domain/errors.ts';
import type { OrderInput } from '../domain/orders/input.ts';
import { connectService } from '../profiles/connect-service.ts';
import type { Env } from '../profiles/home.ts';
import { serviceUrl } from '../profiles/service-url.ts';
import { urlOfEnvironment, withEnvironment } from '../profiles/target.ts';
import { type DoseCatalogue, doseCatalogue } from './calculator.ts';
import { validateOrder } from './validation.ts';

export interface ClientOptions {
  /** By default PLANNER_URL. */
  url?: string;
  /** Without it or a user name, the credentials of the environment are used, if the URL is PLANNER_URL. */
  token?: string;
  username?: string;
  password?: string;
  /** Every write is tried and rolled back. */
  dryRun?: boolean;
  /** Every write is refused before it is sent. */
  readOnly?: boolean;
  /** Allows plain HTTP to a host other than this one. */
  allowHttp?: boolean;
  /** How many seconds the service may stay silent. */
  timeout?: number;
  /** The certificate authorities to trust, as PEM, in place of Node's. */
  ca?: string;
}

export interface Client {
  /** A method for each route of the service. A refusal is thrown as a `PlannerError`. */
  api: Api;
  /** The routes take an order's id. This takes the number that people know. */
  order(number: number): Promise<Order>;
  /** What keeps an order from being saved, or with `release` from being released. It writes nothing. */
  validateOrder(input: OrderInput, options?: { release?: boolean }): Promise<FieldError[]>;
  /** What `calculateMaterials` takes. */
  catalogue(crop: string, country: string): Promise<DoseCatalogue>;
  /** Ends the connections, and a session that was opened with a password. */
  close(): Promise<void>;
}

export function createClient(options: ClientOptions = {}): Client {
  const { token, username, password, dryRun, readOnly = false, timeout, ca } = options;
  const env: Env = { ...process.env, ...(timeout !== undefined && { PLANNER_TIMEOUT: String(timeout) }) };
  const url = options.url === undefined ? urlOfEnvironment(env, options) : serviceUrl(options.url, options);
  if (!url) throw new PlannerError('usage', 'There is no service to use.', { hint: 'Give url, or set PLANNER_URL.' });

  const target = { kind: 'service', url, readOnly, token, login: { username, password } } as const;
  const isOfEnvironment =
    URL.canParse(env.PLANNER_URL ?? '') && serviceUrl(String(env.PLANNER_URL), { allowHttp: true }) === url;
  const borrows = token === undefined && username === undefined && isOfEnvironment;
  const { send, close } = connectService(borrows ? withEnvironment(target, env) : target, { env, ca });
  const api = createApi(send, { dryRun });
  return {
    api,
    order: (number) => orderByNumber(api, number),
    validateOrder: (input, { release = false } = {}) => validateOrder(api, input, release),
    catalogue: (crop, country) => doseCatalogue(api, crop, country),
    close,
  };
}
