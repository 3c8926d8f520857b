import { Follower } from '../../state/follower.ts';
import type { Lab } from '../../state/lab.ts';
import { courseOf } from './course.ts';
import { isMet } from './goal.ts';

/** A goal must hold for this long, so that a value met on the way to another, as 1 is in typing 100, does not count. */
const settleMilliseconds = 300;

/** Checks the step's goal whenever the learner stops. Its value is false while the goal is known to be unmet. */
export function createJudge(lab: Lab, notes: () => { reply?: number; refused?: boolean }, refuse: () => void) {
  const course = courseOf(lab);
  return new Follower(
    () => {
      const [attempt, frame] = [course.attempt.value, lab.frame.value];
      const moving = lab.outcome.stale || lab.frame.stale || lab.dragging.value || lab.playback.playing;
      if (!attempt || course.met || moving || !frame?.moment) return null;
      const { problem, description, run, progress } = frame.outcome;
      if (!run || progress < 1) return null;
      const { iteration, weights, assessment } = frame.moment;
      const { threshold } = frame;
      const { reply = null, refused } = notes();
      const picked = { selected: lab.selected, reply, refused };
      return { attempt, problem, description, run, iteration, weights, assessment, threshold, ...picked };
    },
    async ({ attempt, ...evidence }, signal) => {
      const met = await isMet(attempt.lesson.steps[attempt.index].goal ?? {}, evidence, lab.client, signal);
      const replied = evidence.reply !== null;
      if (met && !replied) await new Promise((resolve) => setTimeout(resolve, settleMilliseconds));
      if (signal.aborted) return met;
      if (met) course.succeed();
      else if (replied && !evidence.refused) refuse();
      return met;
    },
    { patience: 0, onError: (error) => lab.report(error) },
  );
}
