import * as v from 'valibot';
import type { Client, JobName, Jobs } from '../../../wasm/types/jobs.ts';
import type { Run } from '../../../wasm/types/run.ts';
import type { Assessment, Description } from '../../../wasm/types/scene.ts';
import english from '../../messages/en/diagnosis.ts';
import { pointAt } from '../../state/scenario/points.ts';
import type { LabProblem } from '../../state/scenario/scenario.ts';
import { settingEntries } from '../../state/scenario/schema.ts';
import { finite } from '../../state/scenario/validate.ts';

/** All that a goal can ask about: a finished run, the model at the playhead, and what the learner picked. */
export interface Evidence {
  problem: LabProblem;
  description: Description;
  run: Run;
  iteration: number;
  weights: Float64Array;
  assessment: Assessment;
  threshold: number;
  selected: number | null;
  /** The number typed, or the index of the choice made. */
  reply: number | null;
}

type Ask = <Name extends JobName>(job: Name, input: Jobs[Name]['input']) => Promise<Jobs[Name]['output']>;
type Reader = (evidence: Evidence, ask: Ask) => unknown;

const bounded = v.strictObject({ min: v.optional(finite), max: v.optional(finite) });
const range = v.lazy((value) => (typeof value === 'object' ? bounded : finite));
const oneOf = (option: v.GenericSchema) => v.lazy((value) => (Array.isArray(value) ? v.array(option) : option));
const named = (names: string[]) => oneOf(v.picklist(names));

const setting =
  (name: keyof LabProblem['settings']): Reader =>
  ({ problem }) =>
    problem.settings[name];

async function selectedVerdict({ problem: { data, settings }, selected, weights, threshold }: Evidence, ask: Ask) {
  if (selected === null) return null;
  const point = pointAt(data, selected);
  const [{ loss, probabilities }] = await ask('verdicts', { weights, settings, threshold, cases: [point] });
  return { loss, probability: probabilities[point.y] };
}

/** For each fact, the conditions that can be put on it and how it is read. Those that cost a job come last. */
const facts: Record<string, [condition: v.GenericSchema, read: Reader]> = {
  answer: [range, ({ reply }) => reply],
  choice: [oneOf(finite), ({ reply }) => reply],
  alpha: [range, setting('alpha')],
  iterations: [range, setting('iterations')],
  lambda: [range, setting('lambda')],
  degree: [range, setting('degree')],
  standardize: [v.boolean(), setting('standardize')],
  optimizer: [oneOf(settingEntries.optimizer), setting('optimizer')],
  penalty: [oneOf(settingEntries.penalty), setting('penalty')],
  points: [range, ({ problem }) => problem.data.y.length],
  classes: [range, setting('classes')],
  smallestClass: [range, ({ description }) => Math.min(...description.classCounts)],
  selected: [oneOf(finite), ({ selected }) => selected],
  playhead: [range, ({ iteration }) => iteration],
  weights: [v.array(v.nullable(range)), ({ weights }) => weights],
  loss: [range, ({ assessment }) => assessment.loss],
  accuracy: [range, ({ assessment }) => assessment.accuracy],
  testLoss: [range, ({ assessment }) => assessment.testLoss],
  testAccuracy: [range, ({ assessment }) => assessment.testAccuracy],
  status: [named(Object.keys(english.statuses)), ({ run }) => run.status],
  pointProbability: [range, async (evidence, ask) => (await selectedVerdict(evidence, ask))?.probability],
  pointLoss: [range, async (evidence, ask) => (await selectedVerdict(evidence, ask))?.loss],
  lineMistakes: [range, async ({ problem }, ask) => (await ask('line', problem)).mistakes],
  gap: [range, async ({ problem, assessment }, ask) => assessment.loss - (await ask('fit', problem)).loss],
  separation: [
    named(['none', 'quasi', 'complete']),
    async ({ problem }, ask) => (await ask('fit', problem)).separation,
  ],
  diagnosis: [named(Object.keys(english.findings)), async ({ problem }, ask) => (await ask('diagnose', problem)).code],
};

export const goalSchema = v.strictObject(
  Object.fromEntries(Object.entries(facts).map(([name, [condition]]) => [name, v.optional(condition)])),
);
export type Goal = v.InferOutput<typeof goalSchema>;

/** Forgives the rounding in a typed 88% or 1/3. */
const slack = 1e-12;

function holds(condition: unknown, value: unknown): boolean {
  if (value instanceof Float64Array)
    return (condition as unknown[]).every((each, index) => each === null || holds(each, value[index]));
  if (Array.isArray(condition)) return condition.includes(value);
  if (typeof value !== 'number') return condition === value;
  const { min = -Infinity, max = Infinity } =
    typeof condition === 'number' ? { min: condition, max: condition } : (condition as v.InferOutput<typeof bounded>);
  return value >= min - slack * Math.abs(min) && value <= max + slack * Math.abs(max);
}

/** Whether every condition holds. */
export async function isMet(goal: Goal, evidence: Evidence, client: Client, signal?: AbortSignal): Promise<boolean> {
  const ask: Ask = (job, input) => client.request(job, input, { priority: 'background', signal });
  for (const [name, [, read]] of Object.entries(facts)) {
    if (name in goal && !holds(goal[name], await read(evidence, ask))) return false;
  }
  return true;
}
