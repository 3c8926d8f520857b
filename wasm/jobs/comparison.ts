import type * as Bound from '../../build/wasm/logit.js';
import { checkSettings } from '../settings.ts';
import { columnsOf } from '../terms.ts';
import type { DevianceTest, LikelihoodRatio } from '../types/fit.ts';
import type { Jobs, Task } from '../types/jobs.ts';
import type { Problem } from '../types/problem.ts';
import { finish, SLICE, type Steps, type Workspace } from '../workspace.ts';
import { sharedFit, toTest } from './exact.ts';

export function* termTests(workspace: Workspace, { data, settings }: Problem): Task<DevianceTest[]> {
  const unpenalised = { data, settings: { ...settings, lambda: 0, classWeight: undefined } };
  const design = yield* workspace.design(unpenalised);
  const fit = yield* sharedFit(workspace, unpenalised);
  const terms = settings.terms ?? columnsOf(data).map((_, index) => index);
  const listed = workspace.settings({ ...unpenalised.settings, terms });
  const tests = workspace.own(new workspace.core.TermTests(design, fit, listed));
  const snapshot = () => tests.results().map(toTest);
  while (!tests.advance(SLICE)) yield { fraction: tests.fraction(), snapshot };
  return snapshot();
}

export function* likelihoodRatio(
  workspace: Workspace,
  { data, models }: Jobs['likelihoodRatio']['input'],
): Steps<LikelihoodRatio | null> {
  const { core } = workspace;
  if (models.some((settings) => checkSettings(settings).lambda > 0 || settings.classWeight)) return null;
  const designs: Bound.Design[] = [];
  for (const settings of models) designs.push(yield* workspace.design({ data, settings }));
  const smaller = ([0, 1] as const).find((index) => core.liesWithin(designs[index], designs[1 - index]));
  if (smaller === undefined) return null;
  const smallerFit = yield* sharedFit(workspace, { data, settings: models[smaller] });
  const largerFit = yield* sharedFit(workspace, { data, settings: models[1 - smaller] });
  const test = new core.LikelihoodRatio(designs[smaller], smallerFit, designs[1 - smaller], largerFit);
  return { ...toTest((yield* finish(workspace.own(test))).result()), smaller };
}
