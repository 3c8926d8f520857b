import { readNumber } from '../../messages/written-number.ts';

export { grouped as count } from '../../../wasm/grouped.ts';
export { subscript } from '../../messages/subscript.ts';

/** Shown where there is no number, so that NaN never is. */
const none = '—';

export function toDigits(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

/** With a true minus sign, and no plus in an exponent. */
export function typeset(text: string): string {
  return text.replace('e+', 'e').replaceAll('-', '−');
}

/** A number to so many significant digits, in exponent form when very large or small. */
export function significant(value: number | null, digits = 3): string {
  if (value === null || !Number.isFinite(value)) return none;
  if (value === 0) return '0';
  const size = Math.abs(value);
  if (size < 1e-4 || size >= 1e7) return typeset(value.toExponential(digits - 1));
  return typeset(size >= 10 ** digits - 0.5 ? value.toFixed(0) : value.toPrecision(digits));
}

/** A number to so many decimals, unless that would hide it or run long. */
export function decimals(value: number | null, places = 4): string {
  const plain = value === 0 || (value !== null && Math.abs(value) >= 10 ** (1 - places) && Math.abs(value) < 1e5);
  return plain ? typeset(value.toFixed(places)) : significant(value);
}

/** The shortest text for a value that a person chose. */
export function brief(value: number): string {
  return Number.isFinite(value) ? typeset(String(toDigits(value, 6))) : none;
}

/** Never rounds to 0% or 100% what is not. */
export function percent(share: number | null, places = 0): string {
  if (share === null || !Number.isFinite(share)) return none;
  const rounded = Number((share * 100).toFixed(places));
  const step = 10 ** -places;
  if (rounded === 100 && share < 1) return `>${100 - step}%`;
  if (rounded === 0 && share > 0) return `<${step}%`;
  return `${rounded.toFixed(places)}%`;
}

/**
 * Reads a number as people type it: with a decimal comma, full-width digits, a true minus sign or grouped thousands.
 * "1,500" is 1500 where a whole number is wanted, and otherwise could be either.
 */
export function parseNumber(typed: string, whole = false): number | 'ambiguous' | 'invalid' {
  const number = readNumber(typed.trim());
  if (!number || number.unit) return 'invalid';
  if (number.doubt && whole) return Math.round(number.value * 1000);
  return number.doubt === ',' ? 'ambiguous' : number.value;
}
