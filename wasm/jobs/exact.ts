import type * as Bound from '../../build/wasm/logit.js';
import { objectiveSettings } from '../settings.ts';
import type { Fit, Separation } from '../types/fit.ts';
import type { Problem } from '../types/problem.ts';
import { finish, type Steps, type Workspace } from '../workspace.ts';

/** In the order of the enum in core/exact/separation.hpp. */
const separations: Separation[] = ['none', 'quasi', 'complete'];

/** The problem's finished fit. Moving α or the iterations does not compute it again. */
export function* sharedFit(workspace: Workspace, problem: Problem): Steps<Bound.Fit> {
  const design = yield* workspace.design(problem);
  const start = () => new workspace.core.Fit(design, workspace.settings(problem.settings));
  return yield* finish(workspace.cached({ kind: 'fit', problem, dependsOn: objectiveSettings }, start, [design]));
}

export function* fit(workspace: Workspace, problem: Problem): Steps<Fit> {
  const shared = yield* sharedFit(workspace, problem);
  const separation = separations[shared.separation()];
  const weights = shared.weights();
  const values = Array.from(shared.inference(), (value) => (Number.isFinite(value) ? value : null));
  const column = () => (values.length > 0 ? values.splice(0, weights.length) : null);
  const [standardErrors, zValues, pValues, lower, upper, oddsRatios] = Array.from({ length: 6 }, column);
  const [deviance = null, nullDeviance = null, aic = null] = values;
  const interval = (low: number | null, j: number): [number, number] | null => {
    const high = upper?.[j] ?? null;
    return low === null || high === null ? null : [low, high];
  };
  return {
    weights: separation === 'none' ? weights : null,
    loss: shared.loss(),
    separation,
    direction: separation === 'none' ? null : weights,
    standardErrors,
    zValues,
    pValues,
    intervals: lower?.map(interval) ?? null,
    oddsRatios,
    deviance,
    nullDeviance,
    aic,
  };
}
