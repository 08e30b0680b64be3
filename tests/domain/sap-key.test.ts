import { expect, test } from 'vitest';
import { Problem } from '../../src/domain/fields.ts';
import { sapKey } from '../../src/domain/master-data/sap-key.ts';

const { read } = sapKey({ label: 'Customer' });

test('an SAP number with an exponent is read only when it spells every digit', () => {
  expect(['1.00101E+05', '4,101e+3', '1.100E+03'].map(read)).toEqual(['100101', '4101', '1100']);
  expect(read('1E0')).toBe('1E0');
  for (const text of ['1.001E+05', '1.1E+03', '1.00101E+04', '1.234567890123450E+15']) {
    expect(read(text), text).toBeInstanceOf(Problem);
  }
});
