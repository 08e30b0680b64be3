import { EventEmitter, once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';

/** The newest orders are everyone's, so that clients also meet on one. */
const sharedOrders = 100;
const kinds = ['create', 'edit', 'cancel', 'edit', 'reopen'];

/** What a client may conclude from an error. Only one in doubt may have been saved. */
function outcomeOf({ code, errorCode }) {
  if (errorCode === 'answerLost') return 'inDoubt';
  if (errorCode === 'databaseDown') return 'turnedAway';
  return code === 'conflict' || code === 'invalid' ? 'refused' : 'unexplained';
}

/** Clients that write without a pause. Each write carries a mark of its own, and goes into the ledger. */
export function startClients(apis, input) {
  const ledger = [];
  const known = [];
  const events = new EventEmitter();
  const state = { fault: undefined, isStopping: false };

  function send({ orders }, { kind, mark, isKeyed }, turn) {
    if (kind === 'create')
      return orders.create({ ...input, customerPO: mark, ...(isKeyed && { idempotencyKey: mark }) });
    const fitting = known.slice(-sharedOrders).filter(({ status }) => (status === -1) === (kind === 'reopen'));
    const { id, version } = fitting[(turn * 7919) % fitting.length] ?? known[0];
    const guard = { id, ...(turn % 2 && { version }) };
    if (kind === 'edit') return orders.update({ ...guard, orderNote: mark });
    return orders.setStatus({ ...guard, status: kind === 'cancel' ? -1 : 2, message: mark });
  }

  function learn({ id, version, status }) {
    const order = known.findLast((each) => each.id === id);
    if (!order) known.push({ id, version, status });
    else if (order.version < version) Object.assign(order, { version, status });
  }

  async function work(api, client) {
    let repeated;
    for (let round = client; repeated || !state.isStopping; round++) {
      const turn = ledger.length;
      const kind = known.length === 0 ? 'create' : kinds[round % kinds.length];
      const write = { ...(repeated ?? { kind, mark: `mark-${turn}`, isKeyed: kind === 'create' && client % 2 === 0 }) };
      ledger.push(write);
      const result = await send(api, write, turn).then(
        ({ id, number, version, status }) => ({ outcome: 'acknowledged', order: { id, number, version, status } }),
        (error) => ({ outcome: outcomeOf(error), error: `${error.message} ${error.hint}` }),
      );
      Object.assign(write, result, { fault: state.fault });
      if (result.order) learn(result.order);
      // As `orders create` does, it asks again under the same key.
      const isUnanswered = ['inDoubt', 'turnedAway'].includes(result.outcome);
      repeated = write.isKeyed && isUnanswered ? { kind: write.kind, mark: write.mark, isKeyed: true } : undefined;
      events.emit(result.outcome, client, turn);
      if (isUnanswered) await pause(200);
    }
  }

  const working = Promise.all(apis.map(work));

  /** Waits until each client has had a write acknowledged that it began after now. */
  async function allServed() {
    const waiting = new Set(apis.keys());
    const from = ledger.length;
    const note = (client, turn) => turn >= from && waiting.delete(client);
    events.on('acknowledged', note);
    while (waiting.size > 0) await once(events, 'acknowledged');
    events.off('acknowledged', note);
  }

  return {
    ledger,
    allServed,
    async inDoubt(count) {
      for (let seen = 0; seen < count; seen++) await once(events, 'inDoubt');
    },
    /** Counts the outcomes from now on under that fault. */
    blame: (fault) => Object.assign(state, { fault }),
    stop: () => Object.assign(state, { isStopping: true }) && working,
  };
}
