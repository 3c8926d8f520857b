type Reading = {
  name: string;
  value: string;
};

export default {
  lessons: 'Lessons',
  workIsKept: 'Your own work is kept, and comes back when you leave a lesson.',
  progress: ({ done, count }: { done: number; count: number }) => `${done} of ${count} done`,
  step: ({ number, count, done }: { number: number; count: number; done: boolean }) =>
    `Step ${number} of ${count}${done ? ', done' : ''}`,
  slider: ({ label }: { label: string }) => `${label} slider`,
  restart: 'Restart this step',
  leave: 'Leave the lesson',
  left: 'Your own work is back.',
  hint: 'Hint',
  skip: 'Skip',
  next: 'Next',
  finish: 'Finish',
  answer: 'Your answer',
  check: 'Check',
  met: 'Well done.',
  notYet: 'Not quite. Try again.',
  needsNumber: 'Type a number, such as 0.25, 25% or 1/4.',
  needsPercent: ({ number }: { number: string }) => `Do you mean ${number}%? Then type the % sign too.`,
  lastStep: 'This is the lesson’s last step.',
  firstStep: 'This is the lesson’s first step.',
  /** What stands between the learner and a goal. */
  shortfall: {
    notYet: ({ reasons }: { reasons: string[] }) => `Not yet: ${reasons.join('; ')}.`,
    replyIsRight: 'That answer is right. ',
    atLeast: ({ name, value, bound }: Reading & { bound: string }) =>
      `${name} is ${value}, and must be at least ${bound}`,
    atMost: ({ name, value, bound }: Reading & { bound: string }) =>
      `${name} is ${value}, and must be at most ${bound}`,
    tooLow: ({ name, value }: Reading) => `${name} is ${value}, which is too low`,
    tooHigh: ({ name, value }: Reading) => `${name} is ${value}, which is too high`,
    mustBe: ({ name, value, wanted }: Reading & { wanted: string[] }) =>
      `${name} is “${value}”, and must be “${wanted.join('” or “')}”`,
    noValue: ({ name }: { name: string }) => `${name} has no value here`,
    reply: 'give your answer',
    selectPoint: 'select a point',
    selectOther: 'select another point',
    otherDiagnosis: 'the run’s diagnosis is not the one asked for',
    on: 'on',
    off: 'off',
    facts: {
      points: 'the number of points',
      classes: 'the number of classes',
      smallestClass: 'the size of the smallest class',
      playhead: 'the iteration on show',
      loss: 'the loss',
      accuracy: 'the share correct',
      testLoss: 'the test loss',
      testAccuracy: 'the share of test rows correct',
      status: 'the run',
      pointProbability: 'the probability of the point’s own class',
      pointLoss: 'the point’s own loss',
      lineMistakes: 'the line’s count of mistakes',
      gap: 'the loss’s distance from the optimum',
      separation: 'the classes’ separation',
    },
    statuses: { converged: 'converged', descending: 'descending', unstable: 'unstable', overflowed: 'overflowed' },
    separations: { none: 'none', quasi: 'partial', complete: 'complete' },
  },
};
