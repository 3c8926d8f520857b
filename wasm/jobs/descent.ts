import type * as Bound from '../../build/wasm/logit.js';
import { toWeights } from '../input.ts';
import { settingNames } from '../settings.ts';
import type { Task } from '../types/jobs.ts';
import type { Problem } from '../types/problem.ts';
import type { Evaluation, Run } from '../types/run.ts';
import { finish, nameOf, SLICE, type Steps, type Workspace } from '../workspace.ts';

function report({ core }: Workspace, run: Bound.Run): Run {
  const testLoss = run.testLosses();
  return {
    weights: run.weights(),
    loss: run.losses(),
    lossIterations: run.lossIterations(),
    testLoss: testLoss.length > 0 ? testLoss : null,
    status: nameOf(core.Status, run.status()),
    iterations: run.iterations(),
    path: run.path(),
  };
}

/** The problem's run, as far as any job has taken it. */
export function* sharedRun(workspace: Workspace, problem: Problem): Steps<Bound.Run> {
  const design = yield* workspace.design(problem);
  const start = () => new workspace.core.Run(design, workspace.settings(problem.settings));
  return workspace.cached({ kind: 'run', problem, dependsOn: settingNames }, start, [design]);
}

export function* run(workspace: Workspace, problem: Problem): Task<Run> {
  const shared = yield* sharedRun(workspace, problem);
  const snapshot = () => report(workspace, shared);
  while (!shared.advance(SLICE)) {
    yield { fraction: shared.fraction(), snapshot: shared.iterations() < 0 ? undefined : snapshot };
  }
  return report(workspace, shared);
}

/** The run restored at an iteration, or at its end if it stopped sooner. */
export function* replay(workspace: Workspace, input: Problem & { iteration: number }): Steps<Bound.Replay> {
  const shared = yield* sharedRun(workspace, input);
  while (shared.iterations() < input.iteration && !shared.advance(SLICE)) yield;
  const iteration = Math.min(input.iteration, shared.iterations());
  return yield* finish(workspace.own(new workspace.core.Replay(shared, iteration)));
}

export function* weightsAt(workspace: Workspace, input: Problem & { iteration: number }): Steps<Float64Array> {
  return (yield* replay(workspace, input)).weights();
}

export function* evaluate(workspace: Workspace, input: Problem & { weights: ArrayLike<number> }): Steps<Evaluation> {
  const design = yield* workspace.design(input);
  const objective = workspace.own(new workspace.core.Objective(design, workspace.settings(input.settings)));
  objective.startAt(toWeights(input.weights, 'weights'));
  return (yield* finish(objective)).evaluation();
}
