import { Follower } from './follower.ts';
import type { Lab } from './lab.ts';
import { modelOf } from './scenario/scenario.ts';

/** What the model at the playhead says of some cases of the present data. Each verdict keeps its case's row. */
export function followVerdicts(lab: Lab, cases: () => { x: number[]; y?: number; row?: number }[]) {
  return new Follower(
    () => {
      const frame = lab.frame.value;
      if (!frame?.moment || frame.outcome.problem.data.features !== lab.data.features) return null;
      return { ...modelOf(frame.outcome.problem, frame.moment.weights), threshold: frame.threshold, cases: cases() };
    },
    async (input, signal) => {
      const verdicts = await lab.client.request('verdicts', input, { priority: 'frame', signal });
      return verdicts.map((verdict, index) => ({ ...verdict, row: input.cases[index].row }));
    },
    { patience: Number.POSITIVE_INFINITY },
  );
}

export type Verdicts = ReturnType<typeof followVerdicts>;
