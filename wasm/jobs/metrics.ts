import { toWeights } from '../input.ts';
import { oneOf, share, wholeNumber } from '../settings.ts';
import type { Confusion, Metrics, MetricsOptions, Ranking } from '../types/analysis.ts';
import { limits } from '../types/limits.ts';
import type { Problem } from '../types/problem.ts';
import { finish, type Steps, type Workspace } from '../workspace.ts';
import { orNull } from './scene.ts';

type Input = Problem & MetricsOptions & { weights: ArrayLike<number> };

/** What every job on one set of rows is made from. */
function* rowsOf(workspace: Workspace, input: Input) {
  const set = workspace.core.RowSet[oneOf(['training', 'test'], input.rows ?? 'training', 'rows')];
  return [yield* workspace.design(input), set, toWeights(input.weights, 'weights')] as const;
}

export function* confusion(workspace: Workspace, input: Input): Steps<Confusion> {
  const { core } = workspace;
  const { threshold = 0.5 } = input;
  share(threshold, 'threshold');
  const tally = yield* finish(workspace.own(new core.Confusion(...(yield* rowsOf(workspace, input)), threshold)));
  const matrix = Array.from({ length: tally.classCount() }, (_, k) => [...tally.counts(k)]);
  const rates = matrix.map((_, k) => {
    const { precision, recall, f1, falsePositiveRate } = tally.rates(k);
    return {
      precision: orNull(precision),
      recall: orNull(recall),
      f1: orNull(f1),
      falsePositiveRate: orNull(falsePositiveRate),
    };
  });
  return { matrix, accuracy: orNull(tally.accuracy()), rates };
}

export function* ranking(workspace: Workspace, input: Input): Steps<Ranking | null> {
  const positive = Math.min(Math.max(wholeNumber(input.positive ?? 1, 'positive'), -1), limits.classes);
  const job = workspace.own(new workspace.core.Ranking(...(yield* rowsOf(workspace, input)), positive));
  const curves = (yield* finish(job)).result();
  return curves.recalls.length > 0 ? curves : null;
}

export function* metrics(workspace: Workspace, input: Input): Steps<Metrics> {
  return { ...(yield* confusion(workspace, input)), ranking: yield* ranking(workspace, input) };
}
