import { exactDecimal, isScientific } from '../domain/exponents.ts';
import { Convention, type Converted, type Readings } from './convention.ts';
import { type CellKind, halfWidth, quoted } from './rows.ts';

type DecimalMark = 'comma' | 'dot';

const patterns: [DecimalMark, RegExp][] = [
  ['comma', /^(?<whole>\d*|[1-9]\d{0,2}(?<group>[. '’])\d{3}(?:\k<group>\d{3})*)(?:,(?<fraction>\d+))?$/],
  ['dot', /^(?<whole>\d*|[1-9]\d{0,2}(?<group>[, '’])\d{3}(?:\k<group>\d{3})*)(?:\.(?<fraction>\d+))?$/],
];

/** Turns one column into exact decimal text, such as `1234.56`. Observe every cell first, then convert each. */
export class NumberColumn {
  private readonly convention: Convention<DecimalMark>;

  constructor(options: { decimal?: DecimalMark } = {}) {
    this.convention = new Convention('--decimal', options.decimal);
  }

  observe(text = '', kind?: CellKind): void {
    if (!kind) this.convention.observe(readings(text));
  }

  convert(text = '', kind?: CellKind): Converted {
    if (text.trim() === '') return { value: null };
    if (kind === 'date') return { problem: `${quoted(text)} is a date, not a number: format the cell as a number` };
    if (isScientific(text)) {
      const value = exactDecimal(text);
      if (value) return { value };
      return { problem: `${quoted(text)} is in scientific notation, which drops digits: write it in full` };
    }
    const found = readings(text);
    const real = kind === 'number' && found.find(([mark]) => mark === 'dot');
    return real ? { value: real[1] } : this.convention.choose(found, quoted(text), 'is not a number');
  }
}

function readings(text: string): Readings<DecimalMark> {
  const signed = halfWidth(text).replace(/\s/g, ' ').replace('−', '-').trim();
  const negative = signed.startsWith('-') || (signed.endsWith('-') && !signed.startsWith('+'));
  const unsigned = signed.replace(/^[-+]|-$/, '').trim();
  if (unsigned === '') return [];
  return patterns.flatMap(([mark, pattern]): Readings<DecimalMark> => {
    const parts = pattern.exec(unsigned)?.groups;
    if (!parts) return [];
    const whole = parts.whole?.replace(/\D/g, '').replace(/^0+/, '') || '0';
    const fraction = parts.fraction?.match(/^\d*[1-9]/)?.[0];
    const value = fraction ? `${whole}.${fraction}` : whole;
    return [[mark, negative && value !== '0' ? `-${value}` : value]];
  });
}
