import { toWeights } from '../input.ts';
import { oneOf, share, wholeNumber } from '../settings.ts';
import type { Calibration, Confusion, Metrics, MetricsOptions, Ranking } from '../types/analysis.ts';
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
    const { precision, recall, f1, falsePositiveRate, specificity } = tally.rates(k);
    return {
      precision: orNull(precision),
      recall: orNull(recall),
      f1: orNull(f1),
      falsePositiveRate: orNull(falsePositiveRate),
      specificity: orNull(specificity),
    };
  });
  return {
    matrix,
    accuracy: orNull(tally.accuracy()),
    balancedAccuracy: orNull(tally.balancedAccuracy()),
    baselineAccuracy: orNull(tally.baselineAccuracy()),
    rates,
  };
}

/** Small enough to cross into the core, which checks it against the classes. */
const positiveOf = ({ positive }: Input) =>
  Math.min(Math.max(wholeNumber(positive ?? 1, 'positive'), -1), limits.classes);

export function* ranking(workspace: Workspace, input: Input): Steps<Ranking | null> {
  const job = workspace.own(new workspace.core.Ranking(...(yield* rowsOf(workspace, input)), positiveOf(input)));
  const curves = (yield* finish(job)).result();
  return curves.recalls.length > 0 ? curves : null;
}

export function* calibration(workspace: Workspace, input: Input): Steps<Calibration> {
  const job = new workspace.core.Calibration(...(yield* rowsOf(workspace, input)), positiveOf(input));
  yield* finish(workspace.own(job));
  const { deviance: statistic, df, p } = job.hosmerLemeshow();
  return {
    brier: orNull(job.brier()),
    hosmerLemeshow: Number.isNaN(p) ? null : { statistic, df, p },
    groups: job.groups().map(({ rows, observed, predicted }) => ({ rows, observed, predicted })),
    histograms: { positive: [...job.histogram(true)], negative: [...job.histogram(false)] },
  };
}

export function* metrics(workspace: Workspace, input: Input): Steps<Metrics> {
  return {
    ...(yield* confusion(workspace, input)),
    ...(yield* calibration(workspace, input)),
    ranking: yield* ranking(workspace, input),
  };
}
