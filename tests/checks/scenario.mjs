import { makeData } from '../bench/data.mjs';

/** A scenario for the element, on seeded data with two features. */
export function makeScenario({ rows, classes = 2, ...settings }) {
  const { x, y } = makeData({ rows, features: 2, classes });
  return { version: 1, data: { x: Array.from(y, (_, i) => [x[2 * i], x[2 * i + 1]]), y: [...y] }, settings };
}
