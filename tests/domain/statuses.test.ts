import { expect, test } from 'vitest';
import { roles } from '../../src/domain/access/roles.ts';
import { statusFilter, statusLabel, statusName } from '../../src/domain/orders/status.ts';
import { reasonErrors, refusalOf } from '../../src/domain/orders/transitions.ts';

const codes = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const usual = { 'reopen.cancelled': 'admin', 'reopen.completed': 'superAdmin' };

const refused = (action, status, { role = 'superAdmin', settings = usual, ...order } = {}) =>
  refusalOf(action, { number: 100231, status, type: 'SMARTFRESH', ...order }, { role, settings });
const openFrom = (action, options?) => codes.filter((status) => !refused(action, status, options));
const openTo = (action, status, settings?) => roles.filter((role) => !refused(action, status, { role, settings }));

test('every code has the name that the spec gives it', () => {
  expect([...codes, 11].map(statusName).join('|')).toBe(
    'CANCELLED|ONLINE|CREATED|READY TO WORK|APPLIED|COMPLETED|UNASSIGNED|COMPLETED|COMPLETED PAPER|SELF COMPLETED|OFFLINE|DROP-OFF|UNKNOWN',
  );
  expect(statusLabel(4)).not.toBe(statusLabel(6));
});

test('a filter takes words, names and codes, and "completed" is every finished status', () => {
  const read = ['scheduled', 'Ready to work', '-1', '1', '6', 'completed-paper', 'Completed'].map(statusFilter.read);
  expect(read).toEqual([[2], [2], [-1], [1], [6], [7], [4, 6, 7, 8]]);
  expect(statusFilter.read('canceled').message).toContain('Did you mean cancelled?');
});

test.each([
  ['accept', [0]],
  ['release', [1, 5]],
  ['unrelease', [2]],
  ['unassign', [2]],
  ['apply', [2]],
  ['cancel', [1, 2, 3, 5, 6]],
  ['reopen', [-1, 6]],
  ['uploadChecklist', [0, 1, 2, 3, 5, 7, 9, 10]],
])('%s is open from %j', (action, from) => {
  expect(openFrom(action)).toEqual(from);
});

test('some actions depend on the kind of order', () => {
  expect(openFrom('release', { type: 'FRESHSTART' })).toEqual([]);
  expect(openFrom('endDropOff')).toEqual([]);
  expect(openFrom('endDropOff', { specialProcess: 'DROP_OFF' })).toEqual([2]);
  expect(openFrom('selfComplete')).toEqual([]);
  expect(openFrom('selfComplete', { type: 'SMARTFRESH_SELF_APPLICATION' })).toEqual([1, 2, 3, 5]);
});

test('whoever edits orders cancels them, but only a super admin once they are completed', () => {
  const editors = ['superAdmin', 'admin', 'coordinator', 'planner', 'accountManager', 'plannerApplicator'];
  expect(openTo('cancel', 2)).toEqual(editors);
  expect(openTo('cancel', 6)).toEqual(['superAdmin']);
});

test('who reopens follows the settings', () => {
  expect([openTo('reopen', -1), openTo('reopen', 6)]).toEqual([['superAdmin', 'admin'], ['superAdmin']]);
  const swapped = { 'reopen.cancelled': 'superAdmin', 'reopen.completed': 'admin' };
  expect([openTo('reopen', -1, swapped), openTo('reopen', 6, swapped)]).toEqual([
    ['superAdmin'],
    ['superAdmin', 'admin'],
  ]);
});

test('a refusal says who can, or from which status', () => {
  expect(refused('reopen', -1, { role: 'planner' })).toMatchObject({
    code: 'forbidden',
    hint: 'Ask a user with the role superAdmin or admin.',
  });
  expect(refused('reopen', 2)).toMatchObject({
    code: 'invalid',
    message: "The status of the order can't authorize this action",
    hint: 'Order 100231 is READY TO WORK. You can reopen an order that is COMPLETED or CANCELLED.',
  });
});

test('reopening needs a reason of at most 500 characters, and cancelling needs none', () => {
  expect(reasonErrors('reopen', ' \n')).toEqual([{ field: 'reason', message: 'The reason must be specified' }]);
  expect(reasonErrors('reopen', '🍎'.repeat(500))).toEqual([]);
  expect(reasonErrors('reopen', 'x'.repeat(501))).toHaveLength(1);
  expect(reasonErrors('cancel', undefined)).toEqual([]);
});
