// A model as a statistics course reports it: at its optimum, whatever the run has done.
import { sum } from 'd3-array';
import type { RowSet } from '../../../wasm/types/analysis.ts';
import type { Fit, StandardizedFit } from '../../../wasm/types/fit.ts';
import type { Description } from '../../../wasm/types/scene.ts';
import type { Lab } from '../../state/lab.ts';
import { identityOf, type LabProblem } from '../../state/scenario/scenario.ts';
import { termNames } from '../../ui/text/names.ts';
import type { Units } from './choices.ts';

export interface Summary {
  problem: LabProblem;
  description: Description;
  rows: number;
  fit: Fit;
  /** Where there is no optimum, the weights are the run's, after this many steps. */
  steps: number | null;
  estimates: Record<Units, StandardizedFit & { weights: Float64Array }>;
}

export const inBackground = (signal: AbortSignal) => ({ priority: 'background', signal }) as const;

export async function summarize({ client }: Lab, problem: LabProblem, signal: AbortSignal): Promise<Summary> {
  const options = inBackground(signal);
  const [description, fit, scaled] = await Promise.all([
    client.request('describe', problem, options),
    client.request('fit', problem, options),
    client.request('standardizedFit', problem, options),
  ]);
  const { weights, iterations } = fit.weights
    ? { weights: fit.weights, iterations: null }
    : await client.request('run', problem, options);
  const scaledWeights =
    scaled.weights ?? (await client.request('standardizedWeights', { ...problem, weights }, options));
  const estimates = { raw: { ...fit, weights }, standardized: { ...scaled, weights: scaledWeights } };
  return { problem, description, rows: sum(description.classCounts), fit, steps: iterations, estimates };
}

/** How well a model's weights do, on the rows that they were fitted to and on the test rows. */
export async function score({ client }: Lab, { problem, description, estimates }: Summary, signal: AbortSignal) {
  const input = { ...problem, weights: estimates.raw.weights };
  const area = async (rows: RowSet) => {
    if (problem.settings.classes > 2 || (rows === 'test' && !description.heldOut)) return null;
    return (await client.request('ranking', { ...input, rows, positive: 1 }, inBackground(signal)))?.auc ?? null;
  };
  const [{ testLoss }, auc, testAuc] = await Promise.all([
    client.request('assess', { ...input, threshold: 0.5 }, inBackground(signal)),
    area('training'),
    area('test'),
  ]);
  return { testLoss, auc, testAuc };
}

/** An answer stays, dimmed, while the next model of the same data is fitted. */
export const isOfData = (lab: Lab, { data }: LabProblem): boolean => identityOf(data) === lab.dataIdentity;

export interface Coefficient {
  name: string;
  weight: number;
  /** False for a term that is constant, or repeats others. */
  estimable: boolean;
  standardError: number | null;
  z: number | null;
  p: number | null;
  interval: [low: number, high: number] | null;
  /** The odds ratio, and its interval. */
  odds: { ratio: number; low: number; high: number } | null;
}

/** One class's weights, bias first, each with all that is known of it. */
export function coefficientsOf(lab: Lab, summary: Summary, units: Units, label: number): Coefficient[] {
  const { weights, standardErrors, zValues, pValues, intervals } = summary.estimates[units];
  const names = termNames(summary, lab.words.model.bias);
  const first = summary.problem.settings.classes === 2 ? 0 : label * names.length;
  return names.map((name, term) => {
    const at = first + term;
    const interval = intervals?.[at] ?? null;
    return {
      name,
      weight: weights[at],
      estimable: summary.fit.standardErrors?.[at] !== null,
      standardError: standardErrors?.[at] ?? null,
      z: zValues?.[at] ?? null,
      p: pValues?.[at] ?? null,
      interval,
      odds: interval && { ratio: Math.exp(weights[at]), low: Math.exp(interval[0]), high: Math.exp(interval[1]) },
    };
  });
}
