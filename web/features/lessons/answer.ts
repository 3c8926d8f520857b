import { parseNumber } from '../../ui/text/numbers.ts';

/** Reads an answer such as 0.75, 75% or 3/4. Anything else is NaN. */
export function parseAnswer(typed: string): number {
  const parts = typed.normalize('NFKC').trim().replace(/%$/, '/100').split('/');
  const [top, bottom = 1] = parts.map((part) => Number(parseNumber(part)));
  return parts.length <= 2 && bottom !== 0 ? top / bottom : Number.NaN;
}
