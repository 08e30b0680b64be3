import { expect, test } from 'vitest';
import { audit } from '../../bench/faults/audit.js';

function soundRun() {
  const answer = (version) => ({ outcome: 'acknowledged', order: { number: 7, version } });
  return {
    ledger: [
      { kind: 'create', mark: 'a', ...answer(1) },
      { kind: 'cancel', mark: 'b', ...answer(2) },
      { kind: 'edit', mark: 'c', outcome: 'inDoubt' },
    ],
    stored: [
      {
        order: { number: 7, version: 2, status: -1, orderNote: null, customerPO: 'a' },
        history: [
          { action: 'create', changes: [{ field: 'status', from: null, to: 1 }] },
          { action: 'cancel', reason: 'b', changes: [{ field: 'status', from: 1, to: -1 }] },
        ],
      },
    ],
  };
}

test.each([
  ['was acknowledged, but is not there', ({ stored }) => stored[0].history.pop()],
  ['was refused, but is there', ({ ledger }) => Object.assign(ledger[1], { outcome: 'turnedAway' })],
  ['is there 2 times', ({ stored }) => stored[0].history.push(stored[0].history[1])],
  ['its status is 2, but replays to -1', ({ stored }) => Object.assign(stored[0].order, { status: 2 })],
  ['2 orders have the number 7', ({ stored }) => stored.push(stored[0])],
  ['No client sent the write b', ({ ledger }) => ledger.splice(1, 1)],
])('the audit of the fault script finds: %s', (violation, spoil) => {
  const run = soundRun();
  expect(audit(run.ledger, run.stored).violations).toEqual([]);
  spoil(run);
  expect(audit(run.ledger, run.stored).violations.join('\n')).toContain(violation);
});
