import { expect, test } from 'vitest';
import { isStrongPassword } from '../../src/domain/access/passwords.ts';
import { can, requirePlannerRight } from '../../src/domain/access/rights.ts';
import { roleField, roles } from '../../src/domain/access/roles.ts';

// Columns: super admin, admin, coordinator, planner, applicator, reporter, technical manager, account manager,
// planner-applicator, service provider.
test.each(
  Object.entries({
    admin: 'xx........',
    'order.create': 'xxxx...xx.',
    planner: 'xxxx.xxxxx',
    'room.show_number': 'xx........',
    'menu.archive.list': 'xxx...xx.x',
    'menu.system_management': 'xxxxx.xxxx',
    'menu.region': 'xx...xx...',
    'menu.planning': 'xxxxx.xxx.',
    'menu.user.list': 'x.........',
    'users.create': 'x.........',
    'users.edit': 'x.........',
    'menu.countries.list': 'xxx...xx.x',
    'menu.import.data': 'xxx....x..',
    'menu.account.manager': 'xx........',
    'menu.technical_manager': 'xx...xx...',
    'countries.use_rates.edit': 'xx........',
    'countries.variety_groups.edit': 'xx........',
    'countries.use_rates.createAndDelete': 'xx........',
    'countries.editOrderTypes': 'xx........',
    'users.multiProvider': 'xxx.x..xx.',
    'order.uploadChecklist': 'xxx..xx...',
    'order.endDropOff': 'xx.xx.x.x.',
  }),
)('the right %s is held as the spec says', (right, holders) => {
  expect(roles.map((role) => (can(role, right) ? 'x' : '.')).join('')).toBe(holders);
});

test('an applicator is kept out of the planner', () => {
  expect(() => requirePlannerRight('applicator')).toThrow('User role not allowed');
  expect(() => requirePlannerRight('plannerApplicator')).not.toThrow();
});

test('a role is read by its code or its name in any case', () => {
  expect(['9', 'PLANNERAPPLICATOR', 'planner-applicator'].map(roleField.read)).toEqual(
    Array(3).fill('plannerApplicator'),
  );
});

test('a password needs eight characters of four kinds, and no space', () => {
  expect(['Apple-1x', 'Żółć-123'].map(isStrongPassword)).toEqual([true, true]);
  expect(['Appl-1x', 'apple-1x', 'APPLE-1X', 'Apple-xx', 'Apple11x', 'Apple -1x'].filter(isStrongPassword)).toEqual([]);
});
