import * as v from 'valibot';
import type { Client, JobName, Jobs } from '../../../wasm/types/jobs.ts';
import type { Run } from '../../../wasm/types/run.ts';
import type { Assessment, Description, Verdict } from '../../../wasm/types/scene.ts';
import english from '../../messages/en/diagnosis.ts';
import { pointAt } from '../../state/scenario/points.ts';
import { type Data, isTable, type LabProblem } from '../../state/scenario/scenario.ts';
import { settingEntries } from '../../state/scenario/schema.ts';
import { finite } from '../../state/scenario/validate.ts';

/** All that a goal can ask about: a finished run, the model at the playhead, and what the learner picked. */
export interface Evidence {
  problem: LabProblem;
  /** The rows that the step began with. */
  given: Data;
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

/** The points that the learner has singled out: the selected one, then any that were moved, relabelled or added. */
function pointsInHand({ problem: { data }, given, selected }: Evidence) {
  const pointsOf = (rows: Data) => Array.from(rows.y, (_, row) => pointAt(rows, row));
  const key = ({ x, y }: ReturnType<typeof pointAt>) => `${x} ${y}`;
  const picked = selected === null ? [] : [pointAt(data, selected)];
  if (data.x === given.x && data.y === given.y) return picked;
  const untouched = new Set(pointsOf(given).map(key));
  return [...picked, ...pointsOf(data).filter((point) => !untouched.has(key(point)))];
}

/** A fact about one point has a value for each point in hand, and any of them may meet the condition. */
const pointFact =
  (read: (verdict: Verdict, label: number) => number | null): Reader =>
  async (evidence, ask) => {
    const { problem, weights, threshold } = evidence;
    const cases = pointsInHand(evidence);
    const verdicts = await ask('verdicts', { weights, settings: problem.settings, threshold, cases });
    return verdicts.map((verdict, index) => read(verdict, cases[index].y));
  };

/** For each fact, the conditions that can be put on it and how it is read. */
const facts = {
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
  pointProbability: [range, pointFact(({ probabilities }, label) => probabilities[label])],
  pointLoss: [range, pointFact(({ loss }) => loss)],
  lineMistakes: [range, async ({ problem }, ask) => (await ask('line', problem)).mistakes],
  gap: [range, async ({ problem, assessment }, ask) => assessment.loss - (await ask('fit', problem)).loss],
  separation: [
    named(['none', 'quasi', 'complete']),
    async ({ problem }, ask) => (await ask('fit', problem)).separation,
  ],
  diagnosis: [
    named(Object.keys(english.findings)),
    async ({ problem }, ask) => (await ask('diagnose', { ...problem, table: isTable(problem.data) })).code,
  ],
} satisfies Record<string, [condition: v.GenericSchema, read: Reader]>;

export type Fact = keyof typeof facts;

export const goalSchema = v.strictObject(
  Object.fromEntries(Object.entries(facts).map(([name, [condition]]) => [name, v.optional(condition)])),
);
export type Goal = v.InferOutput<typeof goalSchema>;

/** One condition of a goal, held against what is there. Each weight has its own. */
export interface Check {
  fact: Fact;
  /** Which weight, and of how many, if that is the fact. */
  weight?: [index: number, count: number];
  condition: unknown;
  /** Null where there is none, as with a test loss and no test rows. */
  value: unknown;
  met: boolean;
}

export function boundsOf(condition: unknown): { min?: number; max?: number } {
  return typeof condition === 'number' ? { min: condition, max: condition } : v.parse(bounded, condition);
}

/** Forgives the rounding in a typed 88% or 1/3. */
const slack = 1e-12;

export function holds(condition: unknown, value: unknown): boolean {
  if (Array.isArray(condition)) return condition.includes(value);
  if (typeof value !== 'number') return condition === value;
  const { min = -Infinity, max = Infinity } = boundsOf(condition);
  return value >= min - slack * Math.abs(min) && value <= max + slack * Math.abs(max);
}

function checksOf(fact: Fact, condition: unknown, found: unknown): Check[] {
  if (found instanceof Float64Array) {
    return (condition as unknown[]).flatMap((each, index): Check | [] =>
      each === null ? [] : { ...checksOf(fact, each, found[index])[0], weight: [index, found.length] },
    );
  }
  const values = [found].flat();
  const value = values.find((each) => holds(condition, each)) ?? values[0] ?? null;
  return [{ fact, condition, value, met: holds(condition, value) }];
}

/** Every condition of a goal, met or not. */
export async function checkGoal(
  goal: Goal,
  evidence: Evidence,
  client: Client,
  signal?: AbortSignal,
): Promise<Check[]> {
  const ask: Ask = (job, input) => client.request(job, input, { priority: 'background', signal });
  const check = async (fact: Fact) => {
    const read: Reader = facts[fact][1];
    return checksOf(fact, goal[fact], await read(evidence, ask));
  };
  const named = (Object.keys(facts) as Fact[]).filter((fact) => fact in goal);
  return (await Promise.all(named.map(check))).flat();
}
