import { Follower } from './follower.ts';
import type { Lab } from './lab.ts';

/** What the model at the playhead says of some cases of the present data. */
export function followVerdicts(lab: Lab, cases: () => { x: number[]; y?: number }[]) {
  return new Follower(
    () => {
      const frame = lab.frame.value;
      if (!frame?.moment || frame.outcome.problem.data.features !== lab.data.features) return null;
      const { settings } = frame.outcome.problem;
      return { weights: frame.moment.weights, settings, threshold: frame.threshold, cases: cases() };
    },
    (input, signal) => lab.client.request('verdicts', input, { priority: 'frame', signal }),
    { patience: Number.POSITIVE_INFINITY },
  );
}

export type Verdicts = ReturnType<typeof followVerdicts>;
