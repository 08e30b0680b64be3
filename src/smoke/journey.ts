import type { Api } from '../api/client.ts';
import type { SavedOrder } from '../api/order.ts';
import type { SmokeOrder } from '../api/routes/smoke.ts';
import { utcDay } from '../domain/days.ts';
import { asPlannerError } from '../domain/errors.ts';
import { statuses, statusLabel } from '../domain/orders/status.ts';
import { isSmokeOrder, smokeId, smokeOrderType } from '../domain/smoke.ts';
import { insist } from './check.ts';

export type Step = 'create' | 'release' | 'cancel' | 'reopen';
type Guard = Pick<SmokeOrder, 'id' | 'version'>;

const { created, scheduled, cancelled } = statuses;
const leadsTo = { create: created.code, release: scheduled.code, cancel: cancelled.code, reopen: scheduled.code };
const ownReason = 'planner smoke';
const leftBehind = 'Left behind by another run of planner smoke';

/** Another run sweeps once, so this many can overtake one run before it gives up. */
const mostFreshStarts = 20;

/** One smoke order on its way through the routes that real orders take. */
export class Journey {
  /** The orders that were open before it began. */
  leftovers: SmokeOrder[] = [];
  #steps: Step[] = [];
  #order: Guard | undefined;

  constructor(
    private readonly api: Api,
    private readonly isDryRun: boolean,
  ) {}

  async survey(): Promise<void> {
    this.leftovers = (await this.api.smoke.orders()).filter(({ status }) => status !== cancelled.code);
  }

  /** Answers the order's serial. If another run took the order for a leftover, it starts afresh with a new one. */
  async take(step: Step): Promise<number> {
    const steps = [...this.#steps, step];
    for (let starts = 0; ; starts++) {
      try {
        for (const each of steps.slice(this.#steps.length)) await this.#takeOne(each);
        return (this.#order?.id ?? smokeId) - smokeId;
      } catch (error) {
        const isStale = asPlannerError(error).code === 'conflict' && starts < mostFreshStarts;
        if (!isStale || !wasSwept(await this.#stored())) throw error;
        [this.#steps, this.#order] = [[], undefined];
      }
    }
  }

  /** Cancels its own order if a failure left it open, and the leftovers. Answers how many. */
  async sweep(): Promise<number> {
    const stored = await this.api.smoke.orders();
    // One that has moved since the survey belongs to a run that is alive.
    const isLeft = ({ id, version, status }: SmokeOrder): boolean =>
      status !== cancelled.code &&
      (id === this.#order?.id || this.leftovers.some((old) => old.id === id && old.version === version));
    let count = 0;
    for (const { id, version } of stored.filter(isLeft)) {
      try {
        await this.api.orders.setStatus({ id, version, status: cancelled.code, message: leftBehind });
        count++;
      } catch (error) {
        if (!['conflict', 'not_found'].includes(asPlannerError(error).code)) throw error;
      }
    }
    return count;
  }

  async #takeOne(step: Step): Promise<void> {
    const { id, version, status } = await this.#send(step);
    insist(isSmokeOrder(id), `The service answered with the real order of the id ${id}.`);
    this.#order = { id, version };
    insist(status === leadsTo[step], `The order is ${statusLabel(status)}, not ${statusLabel(leadsTo[step])}.`);
    this.#steps.push(step);
    if (this.isDryRun) return;

    const stored = await this.#stored();
    const history = stored?.history.slice(0, this.#steps.length).map(({ action }) => action) ?? [];
    insist(
      history.join() === this.#steps.join() && (stored?.status === status || wasSwept(stored)),
      `The service took the ${step}, but has not stored it. The order's history is: ${history.join(', ') || 'empty'}.`,
    );
  }

  #send(step: Step): Promise<SavedOrder> {
    const { orders } = this.api;
    if (!this.#order) {
      const reserved = { id: smokeId };
      const people = { soldTo: reserved, room: reserved, applicator: reserved, accountManager: null };
      return orders.create({ type: smokeOrderType, ...people, applicationDate: utcDay(new Date()) });
    }
    if (step === 'release') return orders.release(this.#order);
    const status = step === 'cancel' ? cancelled.code : scheduled.code;
    return orders.setStatus({ ...this.#order, status, message: ownReason });
  }

  async #stored(): Promise<SmokeOrder | undefined> {
    return (await this.api.smoke.orders()).find(({ id }) => id === this.#order?.id);
  }
}

const wasSwept = (order: SmokeOrder | undefined): boolean => order?.history.at(-1)?.reason === leftBehind;
