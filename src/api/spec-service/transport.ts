import { badCredentials } from '../../domain/access/sign-in.ts';
import { invalidTokenMessage, PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { isObject } from '../../domain/fields.ts';
import { statuses, statusLabel } from '../../domain/orders/status.ts';
import { reasonErrors, refusalOf } from '../../domain/orders/transitions.ts';
import type { Request, Transport } from '../client.ts';
import type { HttpTransport } from '../http-transport.ts';
import type { Order, SavedOrder } from '../order.ts';
import { parseInput } from '../parse-input.ts';
import { unsupported } from '../remote.ts';
import { requestFor } from '../request-for.ts';
import { tokenHeader } from '../route.ts';
import type { Account } from '../routes/auth.ts';
import { routes as infoRoutes } from '../routes/info.ts';
import { routes as orderRoutes } from '../routes/orders.ts';
import { accountOf, notAsSpecified, orderOf, shaped } from './bodies.ts';
import { everyOrder, pageOfOrders } from './order-list.ts';

/**
 * A service that has the specification's routes and nothing of ours. Only what the specification describes well
 * enough is sent to it.
 */
export function specTransport(http: HttpTransport, url: string, info: unknown): Transport {
  const json = async (request: Request, token?: string): Promise<unknown> => (await http.ask(request, token)).json;
  const account = async (token?: string): Promise<Account> =>
    accountOf(await json(await requestFor('auth', 'myAccount'), token));

  async function order(id: number): Promise<Order> {
    const answer = await json(await requestFor('orders', 'get', { id })).catch((error: PlannerError) => {
      throw error.code === 'not_found' ? new PlannerError('not_found', `There is no order with the id ${id}.`) : error;
    });
    return orderOf(answer);
  }

  async function signIn(request: Request): Promise<unknown> {
    const { headers, json: body } = await http.ask(request).catch((error: PlannerError) => {
      throw error.message === invalidTokenMessage ? badCredentials() : error;
    });
    const token = headers[tokenHeader] ?? (isObject(body) ? body.token : undefined);
    if (typeof token !== 'string') throw notAsSpecified('answer to a sign-in');
    return { ...(await account(token)), token, expiresAt: null };
  }

  /** The specification leaves these rules to its client, so such a service might set any order to READY TO WORK. */
  async function setStatus(request: Request): Promise<SavedOrder> {
    const { version: _, ...change } = request.input as { version?: unknown };
    const { id, status, message } = parseInput(orderRoutes.setStatus.input, change);
    const action = status === statuses.cancelled.code ? 'cancel' : 'reopen';
    const before = await order(id);
    const refusal = refusalOf(action, before, await account());
    if (refusal) throw refusal;
    refuseIfAny(`The order was left ${statusLabel(before.status)}.`, reasonErrors(action, message));

    await http.ask({ ...request, input: { id, status, message: message ?? undefined } });
    // Its answer is not specified. The change is made by now, whether or not the order can be read again.
    const after = await order(id).catch(() => orderOf({ ...before, status }));
    if (after.status === status)
      return { ...after, warnings: [], changes: [{ field: 'status', from: before.status, to: status }] };
    throw new PlannerError(
      'failed',
      `The service took the change, but order ${after.number} is ${statusLabel(after.status)}.`,
    );
  }

  async function idsByNumber(request: Request): Promise<number[]> {
    const found = await json(request);
    const ids = Array.isArray(found) ? found.map((each) => (isObject(each) ? each.id : each)) : undefined;
    if (!ids?.every(Number.isInteger)) throw notAsSpecified('answer to a search by number');
    return ids;
  }

  async function list(request: Request): Promise<unknown> {
    const asked = parseInput(orderRoutes.page.input, request.input);
    const source = { account: await account(), page: (input: object) => json({ ...request, mode: 'call', input }) };
    return request.mode === 'stream' ? everyOrder(asked, source) : pageOfOrders(asked, source);
  }

  const calls: Record<string, Transport> = {
    'info.get': async (request) => shaped(infoRoutes.get.output, info ?? (await http.send(request))),
    'auth.signIn': signIn,
    'auth.renewPassword': signIn,
    'auth.signOut': (request) => json(request).then(() => ({})),
    'auth.myAccount': () => account(),
    'orders.page': list,
    'orders.idByNumber': idsByNumber,
    'orders.get': ({ input }) => order(parseInput(orderRoutes.get.input, input).id),
    'orders.setStatus': setStatus,
  };

  return async (request) => {
    const call = request.mode === 'dry-run' ? undefined : calls[`${request.feature}.${request.name}`];
    if (call) return call(request);
    // A wrong URL looks like such a service too, and must be reported as what it is.
    if (info === undefined) await account();
    throw unsupported(url, request);
  };
}
