// The JSON that a lesson is written in, and what it becomes once it is loaded.
import * as v from 'valibot';
import { refusal } from '../../../wasm/errors.ts';
import type { Client } from '../../../wasm/types/jobs.ts';
import { type Language, languages } from '../../messages/index.ts';
import { scenarioError } from '../../state/errors.ts';
import { lockables, type Part, parts, tabNames } from '../../state/scenario/parts.ts';
import { type Scenario, withView } from '../../state/scenario/scenario.ts';
import { loadScenario, maxQuestionLength, scenarioSchema } from '../../state/scenario/schema.ts';
import { finite, formatVersion, validate } from '../../state/scenario/validate.ts';
import { goalSchema } from './goal.ts';

const maxSteps = 50;
/** Every step holds its own rows. */
const maxCells = 10_000_000;

const sentences = v.pipe(
  v.string(),
  v.maxLength(maxQuestionLength),
  // A line does not break within "y = 1" or "h − y".
  v.transform((given) => given.replace(/ ([=−]) /g, '\u00a0$1\u00a0')),
);
const translations = v.pipe(v.record(v.picklist(languages), sentences), v.minEntries(1));

export type Text = Partial<Record<Language, string>>;

/** One string, or one for each language. */
const text = v.pipe(
  v.lazy((value) => (typeof value === 'object' ? translations : sentences)),
  v.transform((given): Text => (typeof given === 'string' ? { en: given } : given)),
);

/** A language that is left out borrows the nearest that is there: another script of it, then English, then any. */
export function inLanguage(text: Text, language: Language): string {
  const kin = languages.filter((other) => other.split('-')[0] === language.split('-')[0]);
  return [language, ...kin, ...languages].map((tag) => text[tag]).find((wording) => wording !== undefined) ?? '';
}

const list = <Item extends v.GenericSchema>(item: Item, most = 1000) =>
  v.optional(v.pipe(v.array(item), v.maxLength(most)), []);

/** It is checked as a scenario once the step's has been laid over the lesson's. */
const partial = v.optional(v.looseObject({}), {});
const layer = v.optional(v.looseObject({ data: v.optional(v.unknown()), settings: partial, view: partial }), {});

/** Settings that a step can offer one by one. */
export const cardControls = ['degree', 'lambda', 'standardize'] as const;

const stepSchema = v.strictObject({
  text,
  choices: list(text, 10),
  hint: v.optional(text),
  success: v.optional(text),
  scenario: layer,
  controls: list(v.picklist([...lockables, ...cardControls])),
  weights: list(v.nullable(v.strictTuple([finite, finite, v.optional(v.pipe(finite, v.gtValue(0)), 0.1)]))),
  show: list(v.picklist(parts)),
  reveal: list(v.picklist(parts)),
  goal: v.optional(goalSchema),
});

const lessonSchema = v.strictObject({
  version: v.literal(formatVersion),
  title: text,
  scenario: layer,
  steps: v.pipe(v.array(stepSchema), v.minLength(1), v.maxLength(maxSteps)),
});

type Written = v.InferOutput<typeof stepSchema>;

export interface Step extends Omit<Written, 'scenario'> {
  scenario: Scenario;
}

export interface Lesson {
  /** Empty unless it is built in. */
  name: string;
  /** As it was written, for sharing. */
  document: object;
  title: Text;
  steps: Step[];
}

function laidOver(base: Written['scenario'], { scenario, weights }: Written) {
  const settings = { ...base.settings, ...scenario.settings };
  if (weights.length > 0 && !Array.isArray(settings.initial)) settings.initial = weights.map(() => 0);
  return { version: formatVersion, ...base, ...scenario, settings, view: { ...base.view, ...scenario.view } };
}

/** Choices need a right one, and the right one must be among them. */
function checkChoices({ choices, goal }: Written, path: string): void {
  const right = [goal?.choice ?? []].flat() as number[];
  if (choices.length > 0 && right.length === 0) throw scenarioError('missingField', { path: `${path}.goal.choice` });
  const absent = right.find((choice) => !choices[choice]);
  if (absent !== undefined) throw scenarioError('missingField', { path: `${path}.choices.${absent}` });
}

function cellsOf(data: unknown): number {
  const { x, size } = Object(data);
  if (Array.isArray(x)) return x.length * (Array.isArray(x[0]) ? x[0].length : 1);
  return Number.isInteger(size) ? 2 * Math.abs(size) : 0;
}

/** What a step does not ask for is hidden and locked. */
function confined(scenario: Scenario, { controls, show, reveal }: Written): Scenario {
  const shown: string[] = [
    'header',
    'lessons',
    'language',
    'present',
    'share',
    'tools',
    'plot',
    ...controls,
    ...show,
    ...reveal,
  ];
  if (tabNames.some((tab) => shown.includes(tab))) shown.push('tabs');
  return withView(scenario, {
    hide: parts.filter((part: Part) => !shown.includes(part)),
    lock: lockables.filter((part) => !controls.includes(part)),
  });
}

export function isLesson(document: unknown): boolean {
  return 'steps' in Object(document);
}

/** Checks and loads every step, so that a lesson that starts can be finished. Rejects with a coded error. */
export async function loadLesson(client: Client, document: unknown): Promise<Lesson> {
  const { title, scenario: base, steps } = validate(lessonSchema, document, 'lesson');
  const layered = steps.map((step, index) => {
    checkChoices(step, `steps.${index}`);
    return { scenario: laidOver(base, step) };
  });
  const count = layered.reduce((sum, { scenario }) => sum + cellsOf(scenario.data), 0);
  if (count > maxCells) throw refusal('tooManyCells', { count, limit: maxCells });
  const schema = v.object({ steps: v.array(v.object({ scenario: scenarioSchema })) });
  const drafts = validate(schema, { steps: layered }, 'lesson').steps;
  const load = async (step: Written, index: number) => ({
    ...step,
    scenario: confined(await loadScenario(client, drafts[index].scenario), step),
  });
  return { name: '', document: document as object, title, steps: await Promise.all(steps.map(load)) };
}
