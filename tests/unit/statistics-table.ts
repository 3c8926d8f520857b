// The table of expected/statistics.R, and matchers for its figures.
import { expect } from 'vitest';
import expected from './expected/statistics.json';

export const columns = [{ name: 'age' }, { name: 'dose' }, { name: 'ward', levels: ['a', 'b', 'c'] }, { name: 'rare' }];
export const tableWith = (y: number[]) => ({ x: expected.x, y, columns });

/** The same as the page holds it. */
export const datasetWith = (y: number[]) => ({
  x: Float64Array.from(expected.x.flat()),
  y: Uint8Array.from(y),
  featureCount: expected.x[0].length,
  columns,
});

/** Matches every number within a value to so many significant digits. */
export function near(value: unknown, digits = 6): unknown {
  if (typeof value === 'number') return expect.closeTo(value, digits - Math.log10(Math.abs(value) || 1));
  if (typeof value !== 'object' || value === null) return value;
  if ('length' in value) return Array.from(value as ArrayLike<unknown>, (entry) => near(entry, digits));
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, near(entry, digits)]));
}
