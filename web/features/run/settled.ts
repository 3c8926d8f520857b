import { computed } from '@preact/signals-core';
import { objectiveOf } from '../../state/insights.ts';
import type { Lab } from '../../state/lab.ts';
import { perData } from '../../state/per-data.ts';
import { perLab } from '../../state/per-lab.ts';
import { equal } from '../../state/scenario/equal.ts';
import { isTable, type LabProblem } from '../../state/scenario/scenario.ts';

const settledOf = perData((lab) => {
  /** The objective whose run converged last, until a run on that very objective does not. */
  let reached: LabProblem | null = null;
  return computed(() => {
    const { outcome, insights } = lab;
    const run = outcome.value?.run;
    const undecided =
      lab.dragging.value ||
      outcome.stale ||
      insights.verdict.stale ||
      insights.diagnosis.stale ||
      outcome.value?.progress !== 1;
    if (run && !undecided && outcome.value.problem.data === lab.data) {
      const objective = objectiveOf(outcome.value.problem);
      const isSeparated = ['separated', 'quasiSeparated'].includes(insights.diagnosis.value?.code ?? '');
      if (insights.convergedAt(run.iterations) || isSeparated) reached = objective;
      else if (equal(reached, objective)) reached = null;
    }
    return reached !== null;
  });
});

/** Through this, the layout does not follow each edit of the points. */
const answerOf = perLab((lab) => computed(() => isTable(lab.data) && !lab.guide.value && settledOf(lab).value));

/**
 * Whether a table's run has converged, or has come as near to a bound as is useful, so that its loss chart has little to show. The answer waits for the end of a
 * drag, and a change of model leaves it as it is, so that nothing moves from under the pointer.
 */
export const hasSettled = (lab: Lab): boolean => answerOf(lab).value;
