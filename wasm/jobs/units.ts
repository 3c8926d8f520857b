import type { Estimates, StandardizedFit } from '../types/fit.ts';
import type { Jobs } from '../types/jobs.ts';
import type { Problem } from '../types/problem.ts';
import type { Steps, Workspace } from '../workspace.ts';
import { fit as fitOf } from './exact.ts';

const standardDesign = (workspace: Workspace, { data, settings }: Problem) =>
  workspace.design({ data, settings: { ...settings, standardize: true } });

export function* standardizedWeights(
  workspace: Workspace,
  input: Jobs['standardizedWeights']['input'],
): Steps<Float64Array> {
  return (yield* standardDesign(workspace, input)).trainedWeights(input.weights);
}

export function* standardizedFit(workspace: Workspace, problem: Problem): Steps<StandardizedFit> {
  const raw = yield* fitOf(workspace, problem);
  const design = yield* standardDesign(workspace, problem);
  // The standardised bias is the mean score, which the raw bias's statistics say nothing of.
  const deviations = design.deviations();
  const slopes = <Value>(values: (Value | null)[] | null, convert: (value: Value, deviation: number) => Value) =>
    values?.map((value, j) => (j === 0 || value === null ? null : convert(value, deviations[j]))) ?? null;
  const unchanged = (values: Estimates | null) => slopes(values, (value) => value);
  const weights = raw.weights && design.trainedWeights(raw.weights);
  const oddsRatio = (error: number | null, j: number) => (error === null ? Number.NaN : Math.exp(weights?.[j] ?? 0));
  const standardErrors = slopes(raw.standardErrors, (error, deviation) => error * deviation);
  return {
    names: raw.names,
    weights,
    standardErrors,
    zValues: unchanged(raw.zValues),
    pValues: unchanged(raw.pValues),
    intervals: slopes(raw.intervals, ([low, high], deviation): [number, number] => [low * deviation, high * deviation]),
    oddsRatios: standardErrors?.map(oddsRatio).map((ratio) => (Number.isFinite(ratio) ? ratio : null)) ?? null,
  };
}
