import { describe, expect, test } from 'vitest';
import { actionsOf } from '../../src/domain/orders/actions.ts';
import { checkDropOff } from '../../src/domain/orders/drop-off.ts';
import { contentTypeOf, shownName, sizeErrors } from '../../src/domain/orders/files.ts';
import { everyRole, everyStatus, isOpen, specActions } from '../support/order-actions.ts';

const settings = { 'reopen.cancelled': 'admin', 'reopen.completed': 'superAdmin' };

/** An order whose kind closes no action, so that only status and role count. */
const anyKind = {
  number: 100231,
  type: 'SMARTFRESH_SELF_APPLICATION',
  specialProcess: 'DROP_OFF',
  countryCode: 'IT',
  isStrella: true,
  hasChecklist: false,
  attachmentCount: 1,
};
const offers = (order, role = 'superAdmin') => actionsOf({ ...anyKind, ...order }, { role, settings });
const whyNot = (action, order, role?) => offers(order, role).find((offer) => offer.action === action).reason;

test('every status, action and role is as the specification has it, and a closed action says why', () => {
  const wrong = everyStatus.flatMap((status) =>
    everyRole.flatMap((role) =>
      offers({ status }, role)
        .filter(({ action, open, reason }) => open !== isOpen(action, status, role) || open === Boolean(reason))
        .map(({ action }) => `${action} from ${status} by ${role}`),
    ),
  );
  expect(wrong).toEqual([]);
  expect(offers({ status: 1 }).map(({ action }) => action)).toEqual(Object.keys(specActions));
});

test.each([
  ['release', { status: 1, type: 'FRESHSTART' }, 'A FRESHSTART order is not released: it ends with its checklist.'],
  ['release', { status: 1, releaseErrors: [{ field: 'applicator', message: 'Needs one' }] }, 'Needs one'],
  ['release', { status: 3 }, 'Only for an order that is CREATED or UNASSIGNED.'],
  ['uploadChecklist', { status: 8 }, 'Not for an order that is SELF COMPLETED.'],
  [
    'endDropOff',
    { status: 2, specialProcess: null },
    'This order is not a drop-off: its special process is not DROP_OFF.',
  ],
  ['selfComplete', { status: 2, type: 'HARVISTA' }, 'Only a self-application order'],
  ['printChecklist', { status: -1 }, "Order 100231 is cancelled. You can't print this one"],
  ['printDdt', { status: 2, countryCode: 'PL' }, 'Only an order in IT'],
  ['downloadChecklist', { status: 2 }, 'The download of the checklist completed is not available for this order'],
  ['downloadAttachments', { status: 2, attachmentCount: 0 }, 'No attachments'],
  ['attach', { status: 2, attachmentCount: 40 }, 'at most 40 attachments'],
  ['syncStrella', { status: 2, isStrella: false }, 'not with Strella'],
  ['archive', { status: 3 }, 'Only cancelled or completed orders could be archived'],
])('%s is closed on %j', (action, order, reason) => {
  expect(whyNot(action, order)).toContain(reason);
});

test('a cancelled order still gives its checklist, and a role is told who can', () => {
  expect(whyNot('downloadChecklist', { status: -1, hasChecklist: true })).toBeNull();
  expect(whyNot('archive', { status: 6 }, 'planner')).toBe(
    'The role planner may not archive orders. Ask a user with the role superAdmin, admin or coordinator.',
  );
});

describe('a drop-off', () => {
  const [gala, fuji] = ['Gala', 'Fuji'].map((name, id) => ({ id, name, code: null }));
  const none = 'At least one variety with bins greater than zero must be selected';
  const bins = 'There is varieties without valid bins quantity';
  const messages = (...rows) =>
    checkDropOff(rows.map(([variety, quantity]) => ({ variety, quantity }))).errors.map(({ message }) => message);

  test('needs one variety with bins, beside which another may have none', () => {
    expect([messages(), messages([gala, 0])]).toEqual([[none], [none]]);
    expect(messages([gala, '1'], [fuji, 0])).toEqual([]);
  });

  test.each([-1, 1.5, 'many', '', null, 100_001])('refuses %j bins', (quantity) => {
    expect(messages([gala, 100_000], [fuji, quantity])).toEqual([bins]);
  });

  test('tells every fault at once', () => {
    expect(messages([gala, 0], [null, 0], [gala, 'x'])).toEqual([
      none,
      'There is invalid varieties selected',
      'At least one variety is duplicated',
      bins,
    ]);
  });
});

test.each([
  ['../../etc/door.jpg', 'door.jpg'],
  ['C:\\Users\\ana\\見本 ü.pdf', '見本 ü.pdf'],
  ['a\r\nb\u001b[2J\u202egpj.exe', 'ab[2Jgpj.exe'],
  ['..', 'file'],
  [`${'x'.repeat(300)}.jpg`, `${'x'.repeat(139)}…xxxxxx.jpg`],
])('the file name %j is shown as plain text', (sent, shown) => {
  expect(shownName(sent)).toBe(shown);
});

test('a file has 1 byte to 20 MB, and its type comes from its content', () => {
  const sizes = [0, 1, 20_971_520, 20_971_521];
  expect(sizes.map((size) => sizeErrors([{ name: 'a', size }]).length)).toEqual([1, 0, 0, 1]);
  expect(['255044462d31', 'ffd8ffe0', '3c68746d6c3e'].map((hex) => contentTypeOf(Buffer.from(hex, 'hex')))).toEqual([
    'application/pdf',
    'image/jpeg',
    'application/octet-stream',
  ]);
});
