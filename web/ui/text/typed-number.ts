import { type Mark, readNumber } from '../../messages/written-number.ts';

/** What is known of the number that is wanted. It does for one typed number what its column does for a file's. */
export interface Expected {
  whole?: boolean;
  /** The least and the greatest of its kind. */
  range?: readonly [number, number];
  /** The name of its column, which may tell the unit. */
  column?: string;
  /** The typist's decimal mark, if not the browser's. */
  decimal?: Mark;
}

/** Why some text gives no number. An ambiguous one means `small` if its mark is the decimal one, and else `large`. */
export type Unreadable = { cause: 'empty' | 'invalid' | 'unit' } | { cause: 'ambiguous'; small: number; large: number };

const CURRENCY = /^[$€£¥]$/;
/** 3/4, or 1 3/4. */
const FRACTION = /^(?:([-+]?)(\d+) +(?=\d\d?[/⁄]))?([^/⁄]+)[/⁄]([^/⁄\p{L}][^/⁄]*)$/u;
/** Normalising would turn 10² into 102. */
const POWER = /\d[⁺⁻]?[⁰¹²³⁴-⁹]/;

export function decimalMark(locale?: string): Mark {
  return (0.5).toLocaleString(locale).includes(',') ? ',' : '.';
}

/** Whether a number's size is within a factor of ten of those in the range. */
function isPlausible(value: number, range: Expected['range']): boolean {
  if (!range) return false;
  const sizes = range.map(Math.abs);
  const least = range[0] < 0 && range[1] > 0 ? 0 : Math.min(...sizes);
  return Math.abs(value) >= least / 10 && Math.abs(value) <= Math.max(...sizes) * 10;
}

/** Decides whether the mark in 1,234 or 1.234 sets off decimals or thousands. */
function settle(small: number, mark: Mark, { whole, range, decimal = decimalMark() }: Expected): number | Unreadable {
  const large = Math.round(small * 1000);
  const [smallFits, largeFits] = [small, large].map((value) => isPlausible(value, range));
  const ambiguous = { cause: 'ambiguous', small, large } as const;
  if (whole || (largeFits && !smallFits)) return large;
  // The page writes a decimal point, so someone used to a decimal comma may type either.
  if (decimal === ',') return largeFits ? ambiguous : small;
  if (mark === '.') return small;
  return largeFits ? large : ambiguous;
}

/** A unit is dropped only where it cannot change the number: "87k" is not 87, nor is "4 kg" 4 in a column of grams. */
function inUnit(value: number, unit: string, { column, range }: Expected): number | Unreadable {
  const name = column?.normalize('NFKC') ?? '';
  const isNamed = (symbol: string) => name.includes(`(${symbol})`) || name.split(/[\s_()[\]]/).includes(symbol);
  const symbols = unit.split('#').map((symbol) => symbol.trim());
  const isMoney = (symbol: string) => column !== undefined && CURRENCY.test(symbol) && !/[$€£¥]/.test(name);
  if (isNamed(symbols.join('')) || symbols.every((symbol) => !symbol || isNamed(symbol) || isMoney(symbol)))
    return value;
  const isShare = symbols.join('') === '%' && range?.every((end) => Math.abs(end) <= 1);
  // Dividing by 100 would make 0.7% into 0.006999999999999999.
  return isShare ? Number((value / 100).toPrecision(15)) : { cause: 'unit' };
}

function readPlain(text: string, expected: Expected): number | Unreadable {
  const number = readNumber(text.trim());
  if (!number) return { cause: 'invalid' };
  const value = number.doubt ? settle(number.value, number.doubt, expected) : number.value;
  return typeof value === 'number' && number.unit ? inUnit(value, number.unit, expected) : value;
}

/** Reads a typed number in any spelling that a file may have, or as a fraction. */
export function parseNumber(typed: string, expected: Expected = {}): number | Unreadable {
  // The space keeps 1½ from becoming 11/2.
  const text = typed
    .replace(/(?<=\p{Nd})[¼-¾⅐-⅞]/u, ' $&')
    .normalize('NFKC')
    .replaceAll('−', '-')
    .trim();
  if (text === '') return { cause: 'empty' };
  if (POWER.test(typed)) return { cause: 'invalid' };
  const fraction = FRACTION.exec(text);
  if (!fraction) return readPlain(text, expected);
  const [, sign, units = '0', ...parts] = fraction;
  const [top, bottom] = parts.map((part) => readPlain(part, { decimal: expected.decimal }));
  if (typeof top !== 'number') return top;
  if (typeof bottom !== 'number') return bottom;
  const size = Number(units) + top / bottom;
  if (!Number.isFinite(size)) return { cause: 'invalid' };
  return sign === '-' ? -size : size;
}
