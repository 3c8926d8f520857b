import { bisectRight } from 'd3-array';
import type { Run } from '../../wasm/types/run.ts';

export interface Stop {
  iteration: number;
  weights: Float64Array;
}

/** The last weights that the run's path holds at or before an iteration. */
export function stopBefore({ path, weights }: Run, iteration: number): Stop {
  const index = Math.max(0, bisectRight(path.iterations, iteration) - 1);
  const width = weights.length;
  return { iteration: path.iterations[index], weights: path.weights.slice(index * width, (index + 1) * width) };
}

/** Up to `count` stops from the first step on, each a fixed multiple of the last, since most happens early. */
export function milestones(run: Run, count: number): Stop[] {
  const iterations = Array.from({ length: count }, (_, index) => Math.round(run.iterations ** (index / count)));
  return [...new Set(iterations)].map((iteration) => stopBefore(run, iteration));
}
