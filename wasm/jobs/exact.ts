import type * as Bound from '../../build/wasm/logit.js';
import { objectiveSettings } from '../settings.ts';
import { termNames } from '../terms.ts';
import type { DevianceTest, Fit } from '../types/fit.ts';
import type { Problem } from '../types/problem.ts';
import { finish, nameOf, type Steps, type Workspace } from '../workspace.ts';
import { orNull, termFactors } from './scene.ts';

export const toTest = (test: Bound.DevianceTest): DevianceTest => ({ ...test, p: orNull(test.p) });

/** The problem's finished fit. Moving α or the iterations does not compute it again. */
export function* sharedFit(workspace: Workspace, problem: Problem): Steps<Bound.Fit> {
  const design = yield* workspace.design(problem);
  const start = () => new workspace.core.Fit(design, workspace.settings(problem.settings));
  return yield* finish(workspace.cached({ kind: 'fit', problem, dependsOn: objectiveSettings }, start, [design]));
}

function* goodnessOfFit(workspace: Workspace, problem: Problem, fit: Bound.Fit): Steps<DevianceTest | null> {
  const design = yield* workspace.design(problem);
  const start = () => new workspace.core.GoodnessOfFit(design, fit);
  const place = { kind: 'goodnessOfFit', problem, dependsOn: objectiveSettings };
  const test = (yield* finish(workspace.cached(place, start, [design, fit]))).result();
  return test ? toTest(test) : null;
}

export function* fit(workspace: Workspace, problem: Problem): Steps<Fit> {
  const shared = yield* sharedFit(workspace, problem);
  const separation = nameOf(workspace.core.Separation, shared.separation());
  const weights = shared.weights();
  const table = shared.inference();
  const inferred = table.standardErrors.length > 0;
  const ifInferred = <Value>(value: Value) => (inferred ? value : null);
  const column = (values: Float64Array) => ifInferred(Array.from(values, (x) => (Number.isFinite(x) ? x : null)));
  const interval = (low: number, j: number): [number, number] | null =>
    Number.isFinite(low) && Number.isFinite(table.upper[j]) ? [low, table.upper[j]] : null;
  const names = termNames(termFactors(workspace, problem), problem.data);
  const nameFor = (_: number, j: number) => `${Math.floor(j / names.length)}: ${names[j % names.length]}`;
  return {
    names: weights.length === names.length ? names : Array.from(weights, nameFor),
    weights: separation === 'none' ? weights : null,
    loss: shared.loss(),
    separation,
    direction: separation === 'none' ? null : weights,
    standardErrors: column(table.standardErrors),
    zValues: column(table.zValues),
    pValues: column(table.pValues),
    intervals: ifInferred(Array.from(table.lower, interval)),
    oddsRatios: column(table.oddsRatios),
    deviance: ifInferred(table.deviance),
    nullDeviance: ifInferred(table.nullDeviance),
    aic: ifInferred(table.aic),
    goodnessOfFit: inferred ? yield* goodnessOfFit(workspace, problem, shared) : null,
  };
}
