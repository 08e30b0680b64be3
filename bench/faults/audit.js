const replayed = ['status', 'orderNote'];

function historyFaults({ order, history }) {
  const state = { status: null, orderNote: null };
  const faults = [];
  for (const { field, from, to } of history.flatMap(({ changes }) => changes)) {
    if (!replayed.includes(field)) continue;
    if (state[field] !== from) faults.push(`its history changes ${field} from ${from}, but it was ${state[field]}`);
    state[field] = to;
  }
  for (const field of replayed)
    if (state[field] !== order[field]) faults.push(`its ${field} is ${order[field]}, but replays to ${state[field]}`);
  if (history.length !== order.version) faults.push(`it has version ${order.version} and ${history.length} entries`);
  return faults.map((fault) => `Order ${order.number}: ${fault}.`);
}

function markOf({ action, reason, changes }, order) {
  if (action === 'create') return order.customerPO;
  return action === 'edit' ? changes.find(({ field }) => field === 'orderNote')?.to : reason;
}

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** `attempts` are those of one write, and `traces` are the history entries with its mark. */
function writeFault(attempts, traces) {
  const [trace] = traces;
  const answer = attempts.find(({ outcome }) => outcome === 'acknowledged')?.order;
  const unexplained = attempts.find(({ outcome }) => outcome === 'unexplained');
  if (unexplained) return `failed with: ${unexplained.error}`;
  if (traces.length > 1) return `is there ${traces.length} times`;
  if (!answer) return trace && !attempts.some(({ outcome }) => outcome === 'inDoubt') && 'was refused, but is there';
  if (!trace) return 'was acknowledged, but is not there';
  const isAsAnswered = trace.number === answer.number && (attempts.length > 1 || trace.version === answer.version);
  return (!isAsAnswered || trace.action !== attempts[0].kind) && 'is there, but not as it was acknowledged';
}

/** Compares what the clients were told with the `{ order, history }` of each order that they made. */
export function audit(ledger, stored) {
  const entries = stored.flatMap(({ order, history }) =>
    history.map((entry, index) => ({ ...entry, mark: markOf(entry, order), number: order.number, version: index + 1 })),
  );
  const traces = grouped(entries, ({ mark }) => mark);
  const writes = grouped(ledger, ({ mark }) => mark);
  const violations = stored.flatMap(historyFaults);
  for (const [mark, attempts] of writes) {
    const fault = writeFault(attempts, traces.get(mark) ?? []);
    if (fault) violations.push(`The ${attempts[0].kind} ${mark} ${fault}.`);
  }
  for (const mark of traces.keys()) if (!writes.has(mark)) violations.push(`No client sent the write ${mark}.`);
  for (const [number, holders] of grouped(stored, ({ order }) => order.number))
    if (holders.length > 1) violations.push(`${holders.length} orders have the number ${number}.`);
  return { violations, isSaved: ({ mark }) => traces.has(mark), entries: entries.length };
}
