import { type Api, createApi, type Request, type Transport } from '../api/client.ts';
import { pathPrefix } from '../api/route.ts';
import { can, notAllowed, type Right } from '../domain/access/rights.ts';
import type { Role } from '../domain/access/roles.ts';
import { asPlannerError, PlannerError } from '../domain/errors.ts';
import { wholeAnswer } from './answers.ts';
import { Skip } from './check.ts';

export interface Timing {
  request: string;
  ms: number;
}

/** The `errorCode` of a request that was given up. */
export const timedOut = 'timedOut';

/** Stands between the checks and the environment. */
export class Probe {
  /** Known once the run has signed in. */
  role: Role | undefined;

  constructor(
    private readonly timeoutMs: number,
    private readonly onAnswer: (timing: Timing) => void,
  ) {}

  may(right: Right): boolean {
    return this.role !== undefined && can(this.role, right);
  }

  /** Rights are judged here, so that a service's refusal of what the role may do is a failure, never a skip. */
  client(send: Transport, options?: { dryRun?: boolean }): Api {
    return createApi(async (request) => {
      const { policy, summary } = request.route;
      if (this.role && policy !== 'public' && policy !== 'signedIn' && !this.may(policy))
        throw new Skip(notAllowed(this.role, policy, summary).message);
      return this.timed(request, async () => wholeAnswer(request, await send(request)));
    }, options);
  }

  /** The limit is on the whole answer, so that one which trickles is given up too. */
  async timed(request: Request, exchange: () => Promise<unknown>): Promise<unknown> {
    const line = `${request.route.method} ${pathPrefix(request.mode)}${request.route.path}`;
    const started = performance.now();
    let timer: NodeJS.Timeout | undefined;
    const limit = new Promise((_, reject) => {
      timer = setTimeout(() => reject(this.#givenUp()), this.timeoutMs);
    });
    try {
      return await Promise.race([exchange(), limit]);
    } catch (thrown) {
      const error = asPlannerError(thrown);
      const fields = error.errors.filter(({ field }) => field).map(({ field, message }) => ` ${field}: ${message}`);
      throw new PlannerError(error.code, `${line}: ${error.message}${fields.join('')}`, error.toJSON());
    } finally {
      clearTimeout(timer);
      this.onAnswer({ request: line, ms: performance.now() - started });
    }
  }

  #givenUp(): PlannerError {
    return new PlannerError('unreachable', `No whole answer within ${this.timeoutMs / 1000} s.`, {
      errorCode: timedOut,
      hint: 'If the environment is only slow, allow more with --timeout SECONDS.',
    });
  }
}
