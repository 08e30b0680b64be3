const largestExponent = 400;

/** A number as a program writes it (`-1.50e3`), with no exponent and no needless zeros (`-1500`). No digit is lost. */
export function plainDecimal(number: string): string {
  const [, sign, whole, fraction = '', exponent = '0'] = /^(-?)(\d+)(?:\.(\d+))?(?:e([-+]?\d+))?$/i.exec(number) ?? [];
  if (whole === undefined || Math.abs(Number(exponent)) > largestExponent) return number;
  const point = whole.length + Number(exponent);
  const digits = '0'.repeat(Math.max(0, -point)) + (whole + fraction).padEnd(point, '0');
  const before = digits.slice(0, Math.max(0, point)).replace(/^0+/, '') || '0';
  const after = /^\d*[1-9]/.exec(digits.slice(Math.max(0, point)))?.[0];
  const plain = after ? `${before}.${after}` : before;
  return plain === '0' ? plain : sign + plain;
}

/** As a spreadsheet program shows a number, and saves it in text: `1.23E+05`. */
const scientific = /^-?\d(?:[.,](\d+))?E([-+]?\d+)$/i;

export const isScientific = (text: string): boolean => scientific.test(text);

/** All that such a program leaves of a long row of digits: 390473123456 becomes `3.90473E+11`. */
export const looksRounded = (text: string): boolean => /^\d([.,]\d+)?E\+\d+$/i.test(text);

/** Such a number in plain decimals, if it spells every digit. `1.23E+05` does not: it may have been 123456. */
export function exactDecimal(text: string): string | undefined {
  const [, fraction = '', exponent] = scientific.exec(text) ?? [];
  const isExact = Number(exponent) <= fraction.length && Math.abs(Number(exponent)) < 30;
  return isExact ? plainDecimal(text.replace(',', '.')) : undefined;
}

/** A program that took a column of digits for quantities writes 100101.0 or 100101,00. */
export const withoutZeroDecimals = (text: string): string => text.replace(/^(\d+)[.,]00?$/, '$1');
