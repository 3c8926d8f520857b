import { refusal, shown } from '../errors.ts';
import { toWeights } from '../input.ts';
import { oneOf, wholeNumber } from '../settings.ts';
import type { Confusion, Metrics, MetricsOptions, Ranking } from '../types/analysis.ts';
import type { Problem } from '../types/problem.ts';
import { finish, type Steps, type Workspace } from '../workspace.ts';
import { orNull } from './scene.ts';

type Input = Problem & MetricsOptions & { weights: ArrayLike<number> };

/** What every job on one set of rows is made from. */
function* rowsOf(workspace: Workspace, input: Input) {
  const onTestRows = oneOf('training', 'test')(input.rows ?? 'training', 'rows') === 1;
  return [yield* workspace.design(input), onTestRows, toWeights(input.weights, 'weights')] as const;
}

export function* confusion(workspace: Workspace, input: Input): Steps<Confusion> {
  const { core } = workspace;
  const { threshold = 0.5 } = input;
  if (!(typeof threshold === 'number' && threshold >= 0 && threshold <= 1)) {
    throw refusal('notAShare', { setting: 'threshold', value: shown(threshold) });
  }
  const tally = yield* finish(workspace.own(new core.Tally(...(yield* rowsOf(workspace, input)), threshold)));
  const counts = tally.counts();
  const classes = Math.sqrt(counts.length);
  const matrix = Array.from({ length: classes }, (_, k) => [...counts.subarray(k * classes, (k + 1) * classes)]);
  const rates = matrix.map((_, k) => {
    const { precision, recall, f1, falsePositiveRate } = core.ratesOf(counts, classes, k);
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
  const positive = Math.min(Math.max(wholeNumber(input.positive ?? 1, 'positive'), -1), workspace.core.maxClasses);
  const job = workspace.own(new workspace.core.Ranking(...(yield* rowsOf(workspace, input)), positive));
  const curves = (yield* finish(job)).result();
  return curves.recalls.length > 0 ? curves : null;
}

export function* metrics(workspace: Workspace, input: Input): Steps<Metrics> {
  return { ...(yield* confusion(workspace, input)), ranking: yield* ranking(workspace, input) };
}
