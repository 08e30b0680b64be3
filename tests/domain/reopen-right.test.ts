import { expect, test } from 'vitest';
import { refusalOf } from '../../src/domain/orders/transitions.ts';

test.each([
  ['admin', 'superAdmin', 'invalid'],
  ['superAdmin', 'admin', 'invalid'],
  ['superAdmin', 'superAdmin', 'forbidden'],
])(
  'with %s reopening cancelled orders and %s completed ones, an admin on an open order gets %s',
  (cancelled, completed, code) => {
    const settings = { 'reopen.cancelled': cancelled, 'reopen.completed': completed };
    const order = { number: 100001, status: 1, type: 'SMARTFRESH' };
    expect(refusalOf('reopen', order, { role: 'admin', settings }).code).toBe(code);
  },
);
